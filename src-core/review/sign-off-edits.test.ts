import fc from 'fast-check'
import { expect, test } from 'vitest'
import { readFacts } from '../documents/parser'
import { answer, reword } from './sign-off-edits'

const rewordFirst = (text, words) => reword(text, readFacts(text).requirements[0], words)

test.each([
  ['- **FR-001**: Old\n  and wrapped.\n- **FR-002**: Next.\n', '- **FR-001**: New.\n- **FR-002**: Next.\n'],
  ['\uFEFF* **NFR-1:** Old  \r\n  more\r\n\r\nAfter\r\n', '\uFEFF* **NFR-1:** New.\r\n\r\nAfter\r\n'],
  ['- **FR-001a**: Old:\n  - a detail\n', '- **FR-001a**: New.\n  - a detail\n'],
  ['- **FR-001** (P1): Old', '- **FR-001** New.'],
  ['**SC-001**: Old\n', '**SC-001**: New.\n'],
  [
    '| Id | Text | By |\n|-|-|-|\n| FR-001 | Old | Us |\n',
    '| Id | Text | By |\n|-|-|-|\n| FR-001 | New. | Us |\n',
  ],
  [
    '### Requirement: Hold\nOld\n\n#### Scenario: A\n- **WHEN** x\n',
    '### Requirement: Hold\nNew.\n\n#### Scenario: A\n- **WHEN** x\n',
  ],
  [
    '### Requirement: Hold\n#### Scenario: A\n- **WHEN** x\n',
    '### Requirement: Hold\nNew.\n#### Scenario: A\n- **WHEN** x\n',
  ],
  ['### Requirement 1\n\n1. WHEN old\n2. WHEN next\n', '### Requirement 1\n\n1. New.\n2. WHEN next\n'],
])('rewording %j changes only the statement', (before, after) => {
  expect(rewordFirst(before, 'New.')).toBe(after)
})

test('whatever is typed, the other requirements keep their bytes', () => {
  const [head, tail] = ['# Cart\r\n\r\n- **FR-001**: ', '\r\n- **FR-002**: Next.\r\n']
  fc.assert(
    fc.property(fc.string({ minLength: 1 }), fc.string(), (one, other) => {
      const changed = rewordFirst(`${head}Old${tail}`, `${one}\n${other}$&`)
      expect(changed.startsWith(head) && changed.endsWith(tail)).toBe(true)
      expect(changed.split('\n')).toHaveLength(5)
    }),
  )
})

test('an answer takes the place of one marker: not its twin, and not one in code', () => {
  const marker = '[NEEDS CLARIFICATION: how\r\n many?]'
  const text = `Intro\r\n\r\n\`[NEEDS CLARIFICATION: no]\` [NEEDS CLARIFICATION: a?] or ${marker}.\r\n`
  expect(answer(text, { line: 3 }, 1, '5')).toBe(text.replace(marker, '5'))
  expect(answer('| A |\n|-|\n| [NEEDS CLARIFICATION: a?] |\n', { line: 3 }, 0, 'x|y')).toContain('| x\\|y |')
})

test('a requirement pasted with no-break spaces is reworded, and keeps its sub-list', () => {
  const text = '- **FR-001**: Old\n  - Detail\n'.replaceAll(' ', '\xa0')
  expect(reword(text, readFacts(text).requirements[0], 'New')).toBe(text.replace('Old', 'New'))
})
