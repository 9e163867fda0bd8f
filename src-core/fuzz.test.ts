import { structuredPatch } from 'diff'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { damaged, objectFrom, runs, textFrom, unlessRefused } from '@tests/fixtures/fuzz'
import { block, livingSpec, requirement } from '@tests/fixtures/living'
import { CART_SPEC } from '@tests/fixtures/specs'
import { storiesIn } from './acceptance/stories'
import { checkWriting, patternOf } from './checks/writing'
import { linesOf } from './documents/lines'
import { renderDocument } from './documents/render'
import { coverageOf } from './living/coverage'
import { mayHoldDelta, readCompanionDeltas, readOpenSpecDelta } from './living/delta'
import { foldDelta } from './living/fold'
import { readLivingSpec } from './living/living-spec'
import { diffLinesOf } from './proof/changes'
import { anchorFinder } from './review/anchor-finder'
import { anchorAt } from './review/anchors'
import { placeComments } from './review/placement'
import { changedSections } from './review/revision'
import { describeSpec } from './specs/describe'
import { FORMATS } from './workflows/formats'

const PIECES = [
  ...[
    '# ',
    '## ',
    '### ',
    '#### ',
    '- ',
    '1. ',
    '  ',
    '\t',
    '> ',
    '\n',
    '\n\n',
    '\r\n',
    '---',
    '```',
    '`',
    '**',
    '| ',
    '|---|',
  ],
  ...[
    '[ ] ',
    '[x]',
    '[ ]*',
    '[P]',
    '[US1]',
    'T001',
    'FR-001',
    ':',
    '：',
    'Requirement: ',
    'Scenario: ',
    'User Story 1',
    '(Priority: P1)',
  ],
  ...[
    'Given',
    'WHEN',
    'THEN',
    'Wave 1',
    '[NEEDS CLARIFICATION: ',
    ']',
    '(',
    ')',
    '<details>',
    '</details>',
    '<!--',
    '-->',
    '语',
    '\uFEFF',
    '\ud83d',
  ],
]
const markdown = textFrom(PIECES)

const KEYS =
  `status currentStep history transitions stepHistory decisions verified concerns coverage context task_summaries
  step_summaries livingSpecs reviewComments workflow specName step kind at by task from anchor`.split(/\s+/)
const record = objectFrom(KEYS, ['plan', 'implementing', 'complete'])

test('any text renders, with its blocks in order and its facts on lines that exist', () => {
  fc.assert(
    fc.property(markdown, (text) => {
      const { blocks, tasks, requirements, questions } = renderDocument(text)
      const starts = blocks.map(({ line }) => line)
      expect(starts).toEqual(starts.toSorted((a, b) => a - b))
      for (const { line } of [...tasks, ...requirements, ...questions])
        expect(line).toBeLessThanOrEqual(text.split('\n').length)
    }),
    runs(2000),
  )
})

test('any documents beside any record make a spec that can be listed', () => {
  fc.assert(
    fc.property(fc.constantFrom(...FORMATS), markdown, record, (format, text, stored) => {
      const names = ['.spec-context.json', ...format.workflow.steps.flatMap(({ file }) => file ?? [])]
      const files = names.map((file) => ({ file, size: 1, modifiedAt: 1 }))
      const read = (file) => (file === names[0] ? JSON.stringify(stored) : text)
      const folder = { path: 'specs/001-a', project: '', format, files, read }
      const { title, tasks } = describeSpec(folder)
      expect([unlessRefused(() => storiesIn(folder)) ?? [], placeComments(folder)].flat()).not.toContain(
        undefined,
      )
      expect(title).not.toBe('')
      expect(tasks.done).toBeLessThanOrEqual(tasks.total)
    }),
    runs(1000),
  )
})

const named = (...names) => names.map((name) => requirement(`Requirement: ${name}`))
const LIVING = livingSpec('Returns', ...named('Kept', 'Gone', 'Old'))
const DELTA = [
  block('ADDED', 'returns', ...named('Fresh')),
  block('MODIFIED', 'returns', requirement('Requirement: Kept', ['usual case', 'rare case'])),
  block('REMOVED', 'returns', '### Requirement: Gone'),
].join('')
const RENAMES = {
  openspec: '- FROM: `### Requirement: Old`\n- TO: `### Requirement: New`',
  companion: '### Requirement: Old -> New',
}

test.for(['openspec', 'companion'])('a damaged %s delta is folded whole, or changes nothing', (dialect) => {
  const sample = DELTA + block('RENAMED', 'returns', RENAMES[dialect])
  fc.assert(
    fc.property(
      damaged(sample, PIECES),
      fc.oneof(fc.constant(LIVING), damaged(LIVING, PIECES)),
      (text, living) => {
        const deltas =
          dialect === 'openspec' ? [readOpenSpecDelta(text, 'returns')] : readCompanionDeltas(text)
        if (deltas.some(({ operations }) => operations.length > 0)) expect(mayHoldDelta(text)).toBe(true)
        for (const delta of deltas) {
          const folded = foldDelta(living, delta, { name: 'returns', dialect, retire: false })
          if (folded.faults.length > 0) expect(folded.text).toBe(living)
          else
            expect(readLivingSpec(folded.text, dialect).requirements.map(({ name }) => name)).toEqual(
              expect.arrayContaining(
                delta.operations.flatMap(({ verb, name }) => (verb === 'added' ? name : [])),
              ),
            )
        }
      },
    ),
    runs(250),
  )
})

test('a damaged coverage file covers nothing by a test that is not there', () => {
  const { requirements } = readLivingSpec(LIVING, 'openspec')
  const sample = '- Kept → tests/a.test.ts::"it is kept"\n| Gone | [b](tests/b_test.go) | `test_c.py::d` |\n'
  fc.assert(
    fc.property(damaged(sample), (text) => {
      expect(coverageOf(requirements, text, () => false).map(({ covered }) => covered)).toEqual([
        false,
        false,
        false,
      ])
    }),
    runs(300),
  )
})

test("a diff's rows carry the numbers that their lines have", () => {
  const code = textFrom(['a', 'b', '+', '-', '\\', '@@ ', ' ', '\n', '\n', '\r\n'], 40)
  fc.assert(
    fc.property(code, code, (before, after) => {
      const rows = diffLinesOf(structuredPatch('', '', before, after, '', '', { context: 1 }).hunks)
      for (const { kind, line, text } of rows)
        if (kind !== 'gap') expect(linesOf(kind === 'removed' ? before : after)[line - 1]).toBe(text)
    }),
    runs(300),
  )
})

test('through any edit, a comment and a changed section land on a line that exists, or on none', () => {
  fc.assert(
    fc.property(damaged(CART_SPEC, PIECES), fc.constantFrom(1, 5, 7, 12), (text, line) => {
      const places = [
        anchorFinder(text)(anchorAt(CART_SPEC, line)),
        ...changedSections(CART_SPEC, text).map((one) => one.line),
      ]
      for (const place of places) expect(place ?? 1).toBeLessThanOrEqual(linesOf(text).length)
    }),
    runs(300),
  )
})

test('advice on any wording can be searched for', () => {
  const wording = textFrom([
    ...PIECES,
    'fast ',
    'and/or ',
    'etc. ',
    'should ',
    'as needed ',
    'It MUST ',
    '5 ',
    'TBD',
  ])
  fc.assert(
    fc.property(wording, (text) => {
      for (const finding of checkWriting(text)) expect(patternOf(finding)).toBeInstanceOf(RegExp)
    }),
    runs(300),
  )
})
