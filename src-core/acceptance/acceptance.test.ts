import { createHash } from 'node:crypto'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { STORIES, taxReply, totalTest } from '../../tests/fixtures/acceptance'
import { FORMATS } from '../workflows/formats'
import { manifestDigest, wordingDigest } from './digests'
import { conflictsBetween, parseReply, sift } from './reply'
import { withEarlierPicks } from './review'
import { storiesIn, storyNamed } from './stories'

const digest = (text) => `sha256:${createHash('sha256').update(text).digest('hex')}`

function storiesOf(formatId, texts) {
  const files = Object.keys(texts).map((file) => ({ file, size: 1, modifiedAt: 1 }))
  const format = FORMATS.find(({ id }) => id === formatId)
  return storiesIn({ path: 'a', project: '', format, files, read: (file) => texts[file] })
}

const [story] = storiesOf('speckit', { 'spec.md': STORIES })
const outline = (stories) => stories.map(({ id, scenarios }) => [id, ...scenarios.map((one) => one.id)])
const expecting = (...pairs) => ({
  tests: [],
  untestable: [],
  expectations: pairs.map(([given, expect]) => ({ scenario: 'US1-1', given, expect })),
})

test('a story keeps its digest through CRLF, a BOM and edits elsewhere, and loses it when reworded', () => {
  const digestIn = (text) => wordingDigest(storiesOf('speckit', { 'spec.md': text })[0], digest)
  expect(digestIn(`\uFEFF${STORIES.replaceAll('\n', '\r\n')}`)).toBe(digestIn(STORIES))
  expect(digestIn(STORIES.replace('costs 7', 'costs 6').replace('## User S', '\n## S'))).toBe(
    digestIn(STORIES),
  )
  expect(digestIn(STORIES.replace('costs nothing', 'costs 0'))).not.toBe(digestIn(STORIES))
})

test('a manifest is its sorted lines', () => {
  const tests = ['b', 'a'].map((path) => ({ path, content: 'x', argv: ['run', path] }))
  const lines = `a=${digest('x')} argv=["run","a"]\nb=${digest('x')} argv=["run","b"]`
  expect(manifestDigest(tests, digest)).toBe(digest(lines))
})

test("Kiro's and OpenSpec's requirements stand as stories, and a test of one checks that requirement", () => {
  const kiro = storiesOf('kiro', {
    'requirements.md':
      '# R\n\n### Requirement 2: Tax\n\n1. WHEN a THEN it SHALL b\n2. WHEN c THEN it SHALL d\n',
  })
  const openSpec = storiesOf('openspec', {
    'proposal.md': '# Why\n',
    'specs/cart/spec.md':
      '## ADDED Requirements\n\n### Requirement: Add tax\n\nIt SHALL.\n\n#### Scenario: A full cart\n\n- **WHEN** a\n- **THEN** b\n\n## REMOVED Requirements\n\n### Requirement: Tips\n\n**Reason**: unused\n',
  })
  expect(outline([story, ...kiro, ...openSpec])).toEqual([
    ['US1', 'US1-1', 'US1-2'],
    ['2', '2.1', '2.2'],
    ['Add tax', 'A full cart'],
  ])
  function checkedBy(story, scenario) {
    const { tests } = parseReply(JSON.stringify({ tests: [totalTest('a', scenario, 1, 2)] }), story, false)
    return sift(tests, { story, requirements: ['2.1', '2.2', 'Add tax'], taken: [], room: 4 }).kept[0]
      .requirements
  }
  expect(checkedBy(kiro[0], '2.2')).toEqual(['2.2'])
  expect(checkedBy(storyNamed(openSpec, 'add'), 'a full cart')).toEqual(['Add tax'])
})

test('a list under Acceptance stands for scenarios, in the story or beside it, and is part of its wording', () => {
  const [inside] = storiesOf('speckit', {
    'spec.md':
      '# A\n\n### US1 - Pay\n\n- Not this\n\n**Acceptance**:\n- `total` adds\n  tax.\n- It rounds.\n\nNote\n- Nor this\n',
  })
  expect(inside.scenarios.map(({ id, text }) => `${id} ${text}`)).toEqual([
    'US1-1 total adds tax.',
    'US1-2 It rounds.',
  ])
  const [beside] = storiesOf('speckit', {
    'spec.md':
      '# A\n\n### Primary User Story\nPay.\n\n### Acceptance Scenarios\n1. **Given** a, **Then** b\n\n### Edge Cases\n- c\n',
  })
  expect(beside).toMatchObject({
    scenarios: [{ id: 'US1-1', line: 7 }],
    text: expect.stringMatching(/Then\*\* b$/),
  })
})

test('a fifth test, a shared command and a taken path are discarded', () => {
  const tests = [...'abcdefg'].map((name) => totalTest(name, 'US1-1', 1, 2))
  tests[1].argv = tests[0].argv
  const taken = [{ path: 'test/C.test.js', argv: ['other'] }]
  const { kept, discarded } = sift(tests, { story, requirements: [], taken, room: 4 })
  expect(kept.map(({ path }) => path[5]).join('')).toBe('adef')
  expect(discarded.map(({ reason }) => reason).join()).toMatch(/same command.*this path.*at most 4/)
})

test.each([
  ['', 'it is empty'],
  ['{"tests": [{"path": "a"', 'it is not one JSON object'],
  ['{"tests": [{"path": "a", "content": "", "argv": "node a"}]}', 'bad "tests.0.argv"'],
  [JSON.stringify({ ...taxReply(1), expectations: [] }), 'no expectations'],
  [JSON.stringify({ ...taxReply(1), untestable: [{ scenario: 'US2-1', why: '' }] }), 'no scenario of US1'],
])('a bad answer is refused with its cause: %#', (answer, cause) => {
  expect(() => parseReply(answer, story, true)).toThrow(cause)
})

test("a test's content comes through whatever it holds and however the answer is wrapped", () => {
  const content = fc.string({ unit: fc.constantFrom('```', '\n', '{', '}', '"tests"', 'é', '\\') })
  const wrap = fc.constantFrom(['', ''], ['Sure {:\n```json\n', '\n```\nDone }'], ['Here: ', '\nBye.'])
  fc.assert(
    fc.property(content, wrap, fc.nat(2), (content, [before, after], indent) => {
      const reply = JSON.stringify({ tests: [{ ...totalTest('a', 'us1/ac1', 1, 2), content }] }, null, indent)
      expect(parseReply(before + reply + after, story, false).tests).toMatchObject([
        { content, scenarios: ['US1-1'] },
      ])
    }),
  )
})

test('only another outcome of the same given, or a doubt against a test, is a conflict', () => {
  const a = expecting(['A cart of 10', '12'], ['no cart', 'Refused'], ['no cart', '0 items'])
  expect(conflictsBetween(a, expecting(['a cart of 20', '22'], ['No  cart', '"refused".']))).toEqual([])
  const conflicts = conflictsBetween(a, expecting(['a cart  of 10', '11']))
  expect(conflicts).toMatchObject([{ a: { text: '12' }, b: { text: '11' } }])
  const doubter = { ...expecting(), untestable: [{ scenario: 'US1-1', why: 'No rate' }] }
  expect(conflictsBetween(doubter, a)).toMatchObject([{ a: { untestable: true }, b: { untestable: false } }])

  const pickedAfter = (text, wording) =>
    withEarlierPicks(
      conflicts,
      [{ kind: 'reading', about: 'US1-1', quote: 'a cart of 10', text, wording }],
      'now',
    )[0].picked
  expect([pickedAfter('12', 'now'), pickedAfter('11', 'now'), pickedAfter('12', 'then')]).toEqual([
    'a',
    undefined,
    undefined,
  ])
})

test('an author agrees with itself, and which author is first changes no conflict', () => {
  const pair = fc.tuple(fc.constantFrom('x', 'X', 'y'), fc.constantFrom('1', '2', '3'))
  const reply = fc.array(pair).map((pairs) => expecting(...pairs))
  fc.assert(
    fc.property(reply, reply, (a, b) => {
      expect(conflictsBetween(a, a)).toEqual([])
      expect(conflictsBetween(a, b)).toHaveLength(conflictsBetween(b, a).length)
    }),
  )
})
