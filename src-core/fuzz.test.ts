import fc from 'fast-check'
import { expect, test } from 'vitest'
import { renderDocument } from './documents/render'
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
const markdown = fc
  .array(fc.constantFrom(...PIECES), { maxLength: 60, size: 'max' })
  .map((pieces) => pieces.join(''))

const KEYS =
  `status currentStep history transitions stepHistory decisions verified concerns coverage context task_summaries
  step_summaries livingSpecs reviewComments workflow specName step kind at by task from anchor`.split(/\s+/)
const { record } = fc.letrec((tie) => ({
  record: fc.dictionary(fc.constantFrom(...KEYS), tie('value'), { maxKeys: 6 }),
  value: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(null, 1, true, '', 'plan', 'implementing', 'complete'),
    fc.array(tie('value'), { maxLength: 3 }),
    tie('record'),
  ),
}))

test('any text renders, with its blocks in order and its facts on lines that exist', () => {
  fc.assert(
    fc.property(markdown, (text) => {
      const { blocks, tasks, requirements, questions } = renderDocument(text)
      const starts = blocks.map(({ line }) => line)
      expect(starts).toEqual(starts.toSorted((a, b) => a - b))
      for (const { line } of [...tasks, ...requirements, ...questions])
        expect(line).toBeLessThanOrEqual(text.split('\n').length)
    }),
    { numRuns: 2000 },
  )
})

test('any documents beside any record make a spec that can be listed', () => {
  fc.assert(
    fc.property(fc.constantFrom(...FORMATS), markdown, record, (format, text, stored) => {
      const names = ['.spec-context.json', ...format.workflow.steps.flatMap(({ file }) => file ?? [])]
      const files = names.map((file) => ({ file, size: 1, modifiedAt: 1 }))
      const read = (file) => (file === names[0] ? JSON.stringify(stored) : text)
      const { title, tasks } = describeSpec({ path: 'specs/001-a', project: '', format, files, read })
      expect(title).not.toBe('')
      expect(tasks.done).toBeLessThanOrEqual(tasks.total)
    }),
    { numRuns: 1000 },
  )
})
