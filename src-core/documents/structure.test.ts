import { expect, test } from 'vitest'
import { readFacts } from './parser'

const idsOf = (text) => readFacts(text).requirements.map(({ id }) => id)

test.each([
  ['- **FR-001**: Save', 'FR-001', 'Save'],
  ['* **FR-004a:** Save', 'FR-004a', 'Save'],
  ['- **FR-004 (Export)**: Save', 'FR-004', '(Export): Save'],
  ['- **FR-012-003**：保存する', 'FR-012-003', '保存する'],
  ['- **R001** Save', 'R001', 'Save'],
  ['- NFR-1: Save', 'NFR-1', 'Save'],
  ['**SC-001**: Save', 'SC-001', 'Save'],
  ['### FR-004: Export\n\nSave', 'FR-004', 'Export: Save'],
  ['| Id | Text |\n|-|-|\n| FR-002 | Save |', 'FR-002', 'Save'],
  ['### Requisito: Exportar\nGuardar', 'Exportar', 'Guardar'],
  ['### 需求 2：导出\n\n1. 当保存时，系统应导出', '2.1', '当保存时，系统应导出'],
])('%j defines a requirement', (text, id, words) => {
  expect(readFacts(text).requirements).toMatchObject([{ id, text: words }])
})

test('no-break spaces hide no task, requirement or question', () => {
  const text =
    '## Setup\n\n[NEEDS CLARIFICATION: when?]\n\n- [x] T001 Add\n  - [ ] T002 Keep\n\n### Requirement 1\n\n1. WHEN asked THEN it SHALL answer'
  const { tasks, requirements, questions } = readFacts(text.replaceAll(' ', '\xa0'))
  expect(questions).toHaveLength(1)
  expect(tasks).toMatchObject([
    { id: 'T001', done: true, phase: 'Setup' },
    { id: 'T002', done: false },
  ])
  expect(requirements).toMatchObject([{ id: '1.1', text: 'WHEN asked THEN it SHALL answer' }])
})

test('citing an id defines nothing', () => {
  const text = '- **FR-001**: Save\n- See FR-002\n- **ADR-002**: No\n\n| Id | Test |\n|-|-|\n| FR-001 | a |'
  expect(idsOf(text)).toEqual(['FR-001'])
})

test('a requirement runs to the end of its nested lines and scenarios', () => {
  expect(readFacts('- **FR-001**: a\n  b\n  - c\n\n- **FR-002**: d').requirements[0].endLine).toBe(3)
  const delta =
    '### Requirement: Pay\nIt SHALL pay.\n\n#### Scenario: Card\n- **WHEN** a\n- **THEN** b\n\n## Next'
  expect(readFacts(delta).requirements).toMatchObject([
    {
      id: 'Pay',
      text: 'It SHALL pay.',
      line: 1,
      endLine: 6,
      scenarios: [{ id: 'Card', text: 'WHEN a THEN b' }],
    },
  ])
})

test.each([
  ['### User Story 2 - Export (Priority: P1)', '**Given** a, **When** b, **Then** c'],
  ['### US2 — Export (P1) 🎯', '**Dado** a, **Quando** b, **Então** c'],
  ['### ユーザーストーリー 2 - Export（優先度: P1）', '**前提条件** a、**実行** b、**期待結果** c'],
])('%j is a story', (heading, scenario) => {
  expect(readFacts(`${heading}\n\n1. ${scenario}\n`).stories).toMatchObject([
    { id: 'US2', title: 'Export', priority: 'P1', endLine: 3, scenarios: [{ id: 'US2/AC1', line: 3 }] },
  ])
})

test('tasks know their phase, wave, story, files and requirements', () => {
  const { tasks } = readFacts(
    [
      '## Phase 3: User Story 1 - Pay',
      '**Wave 1 — independent:**',
      '- [ ] **T001** [P] [US2] Use Node.js for FR-001 · src/pay.ts\n- [ ] T002 Edit `package.json` and/or more.',
      '**⟶ Wait for Wave 1, then:**',
      '**Wave 2:**',
      '- [ ] T003 Join',
      '## Later',
      '- [ ] 2. Parent\n  - [ ] 2.1 Child\n    - In app/[id]/page.tsx.\n    - _Requirements: 1.2, 3_',
    ].join('\n\n'),
  )
  expect(tasks).toMatchObject([
    { id: 'T001', wave: 1, parallel: true, story: 'US2', files: ['src/pay.ts'], cites: ['FR-001'] },
    { phase: 'Phase 3: User Story 1 - Pay', parallel: false, story: 'US1', files: ['package.json'] },
    { wave: 2 },
    { id: '2', phase: 'Later', wave: null, cites: [] },
    { id: '2.1', files: ['app/[id]/page.tsx'], cites: ['1.2', '3'] },
  ])
})
