import fc from 'fast-check'
import { expect, test } from 'vitest'
import { CART_SPEC } from '@tests/fixtures/specs'
import { readFacts, readOutline } from './parser'
import { allTasksDone, progressOf } from './progress'
import { renderDocument } from './render'

const htmlOf = (text) =>
  renderDocument(text)
    .blocks.map(({ html }) => html)
    .join('')

test.each([
  ['- [x] a\n- [x] b `- [ ]`\n- [x] c\n\n```\n- [ ] d\n```\n<!--\n- [ ] e\n-->', 3, 3],
  ['- [x] a\n- [X] b\n- [~] c\n- [-] d\n* [✓] e', 3, 5],
  ['- [x] a\n  - [ ] b\n  - [ ] c', 1, 3],
  ['1. a\n2. b\n\n- [P] note\n- [x](link.md)', 0, 0],
])('tasks in %j', (text, done, total) => {
  expect(progressOf(readFacts(text).tasks)).toEqual({ done, total })
})

test('an optional task does not hold back completion, and no tasks is never complete', () => {
  expect(allTasksDone(readFacts('- [x] 1. a\n- [ ]* 2. b\n- [ ]\\* 3. c').tasks)).toBe(true)
  expect(allTasksDone([])).toBe(false)
})

test('lines count from the untouched source', () => {
  expect(readFacts('---\ndescription: x\n---\n\n# Tasks\n- [ ] **T001a** Go').tasks).toMatchObject([
    { id: 'T001a', line: 6 },
  ])
})

test('only a marker with a question of its own, outside code, is open', () => {
  const text =
    'No [NEEDS CLARIFICATION] here, `[NEEDS CLARIFICATION: code]`\nbut [NEEDS CLARIFICATION: which\nformats?]'
  expect(readFacts(text).questions).toEqual([{ id: 'Q1', text: 'which formats?', line: 2 }])
})

test('the outline agrees with the facts on any mix of lines', () => {
  const lines = [
    '# A',
    '## FR-001 b',
    '- [x] T001',
    '  - [ ] **FR-002** c',
    '```',
    '<!--',
    '-->',
    '---',
    '',
    '**Status**: d',
    '1. [NEEDS CLARIFICATION: e]',
  ]
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...lines), { maxLength: 12 }), (parts) => {
      const { headings, tasks, questions } = readFacts(parts.join('\n'))
      expect(readOutline(parts.join('\n'))).toMatchObject({ headings, tasks, questions })
    }),
  )
})

test('CRLF and a BOM change nothing', () => {
  expect(renderDocument(`\uFEFF${CART_SPEC.replaceAll('\n', '\r\n')}`)).toEqual(renderDocument(CART_SPEC))
})

test('a block that only moved keeps its key', () => {
  const keysOf = (text) => renderDocument(text).blocks.map(({ key }) => key)
  expect(keysOf(`Above.\n\n${CART_SPEC}`).slice(1)).toEqual(keysOf(CART_SPEC))
})

test('accidental tags stay visible, and a line break works', () => {
  expect(htmlOf('List<T> a<br>b')).toContain('List&lt;T&gt; a<br>b')
})

test('no mix of markup yields a script or a handler', () => {
  const pieces = [
    '<script>',
    '</script>',
    '<img src=x onerror=a>',
    '<details onclick=a>',
    '<!--',
    '-->',
    '[a](javascript:a)',
    '```',
    '"',
    '\n',
    '\n\n',
    '- [ ] ',
    '# ',
    '[NEEDS CLARIFICATION: ',
    ']',
  ]
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...pieces), { maxLength: 14 }), (parts) => {
      expect(htmlOf(parts.join(''))).not.toMatch(/<script|<[^>]*\son\w+=|href="javascript/i)
    }),
    { numRuns: 500 },
  )
})
