import { expect, test } from 'vitest'
import { anchorFinder } from './anchor-finder'
import { anchorAt } from './anchors'

const JOIN = '### Join\n\nA guest joins a full session.\n\n**Acceptance**\n\n- They see their place.\n\n'
const LEAVE = '### Leave\n\nA guest leaves the list.\n\n**Acceptance**\n\n- The others move up.\n\n'
const RULES = `## Rules

- **FR-001**: A seat MUST be offered to the first guest for one hour.
- **FR-002**: A seat MUST be offered to the next guest after that.
- [ ] T001 Build the queue

| Plan | Price |
| ---- | ----- |
| Solo | 5     |
`
const SPEC = JOIN + LEAVE + RULES

const lineOf = (text, words) => text.split(/\r?\n/).findLastIndex((line) => line.includes(words)) + 1
const follow = (words, after, selected?) => anchorFinder(after)(anchorAt(SPEC, lineOf(SPEC, words), selected))

test.each([
  ['rewording', 'one hour', SPEC.replace('one hour', '15 minutes'), '15 minutes'],
  ['renumbering', 'after that', SPEC.replace(/.*FR-001.*\n/, '').replace('FR-002', 'FR-001'), 'after that'],
  ['a tick', 'T001', SPEC.replace('[ ]', '[x]'), 'T001'],
  ['a renamed heading', '### Leave', SPEC.replace('### Leave', '### Give up a place'), 'Give up'],
  ['CRLF and a BOM', 'Solo', `\uFEFF\n${SPEC}`.replaceAll('\n', '\r\n'), 'Solo'],
])('a comment follows its line through %s', (_name, words, after, now) => {
  expect(follow(words, after)).toBe(lineOf(after, now))
})

test('identical lines are told apart when their sections swap and are renamed', () => {
  expect(follow('**Acceptance**', LEAVE.replace('Leave', 'Quit') + JOIN + RULES)).toBe(5)
})

test.each([
  ['its twin', '**Acceptance**', JOIN + RULES],
  ['a similar line', 'one hour', SPEC.replace(/.*FR-001.*\n/, '')],
  ['the line that took its number', 'one hour', SPEC.replace(/.*FR-001.*\n/, '').replace('FR-002', 'FR-001')],
  [
    'an unrelated line in its place',
    'leaves the list',
    SPEC.replace('A guest leaves the list.', 'Staff close early.'),
  ],
])('a comment on a deleted line does not move to %s', (_name, words, after) => {
  expect(follow(words, after)).toBeNull()
})

test('selected words must themselves survive', () => {
  expect(follow('one hour', SPEC.replace('first', 'earliest'), 'one hour')).toBe(lineOf(SPEC, 'one hour'))
  expect(follow('one hour', SPEC.replace('one hour', '15 minutes'), 'one hour')).toBeNull()
})

test("a Companion's anchor finds its twin by heading, and is outdated where that does not settle it", () => {
  const anchor = { heading: 'Leave', blockText: '**Acceptance**', line: 13 }
  expect(anchorFinder(`\n${SPEC}`)(anchor)).toBe(14)
  expect(anchorFinder(`\n${SPEC.replace('Leave', 'Quit')}`)(anchor)).toBeNull()
  expect(anchorFinder(JOIN + RULES)({ ...anchor, line: 13 })).toBeNull()
})
