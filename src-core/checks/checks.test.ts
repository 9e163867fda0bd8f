import { expect, test } from 'vitest'
import { linesOf } from '../documents/lines'
import { readFacts } from '../documents/parser'
import { uncovered } from './coverage'
import { checkPlan, ownerOf } from './plan'
import { countTerms, similarTo } from './similarity'
import { whyUncollected } from './test-runners'
import { checkRequirement, checkRequirements, checkWriting } from './writing'

test.each([
  ['It MUST load Quickly, as needed, with CSV, JSON etc.', ['as needed', 'etc', 'Quickly']],
  ['Show some results and a user-friendly page', ['some', 'user-friendly']],
  ['It MUST load quickly, within 2 seconds.', []],
  ['Use `fast` mode, the "Simple" tab, fast-forward, the fast path and breakfast', []],
  ['At most [NEEDS CLARIFICATION: several or few?]', []],
])('the writing check on %j', (text, words) => {
  expect(checkWriting(text).map((finding) => finding.words)).toEqual(words)
})

test.each([
  ['FR-001', 'The cart is kept.', ['no_obligation']],
  ['SC-001', 'The cart is kept.', []],
  ['FR-001', 'O carrinho DEVE ficar.', []],
  ['1.1', '1. WHEN it rains THE roof SHALL close', []],
  ['Pay', 'It SHALL pay.\n- **WHEN** asked\n- **THEN** it pays', ['no_failure_path']],
  [
    'Pay',
    'It SHALL pay.\n- **WHEN** asked\n- **THEN** it pays\n- **WHEN** the card is refused',
    ['when_without_then'],
  ],
])('the rules for requirement %s %j', (id, wording, rules) => {
  expect(checkRequirement({ id, wording }).map(({ rule }) => rule)).toEqual(rules)
})

test('a spec that does without MUST throughout is not told so on every row', () => {
  const plain = { id: 'FR-001', wording: 'The cart is kept.' }
  expect(checkRequirements([plain, plain]).flat()).toEqual([])
})

const PYTEST = { 'pyproject.toml': '[tool.pytest.ini_options]\ntestpaths = ["tests"]\n' }
const VITEST = {
  'web/package.json': '{"devDependencies":{"vitest":"1"}}',
  'web/vitest.config.ts':
    "export default { test: { coverage: { include: ['x'] }, include: ['src/**/*.test.ts'] } }",
}

test.each([
  [{ 'Cargo.toml': '' }, 'tests/cart.rs', false],
  [{ 'Cargo.toml': '' }, 'tests/unit/cart.rs', true],
  [{ 'Cargo.toml': '', 'tests/unit/main.rs': 'mod cart;' }, 'tests/unit/cart.rs', false],
  [PYTEST, 'tests/unit/test_cart.py', false],
  [PYTEST, 'tests/cart.py', true],
  [PYTEST, 'tests/conftest.py', false],
  [PYTEST, 'src/test_cart.py', true],
  [VITEST, 'web/src/cart.test.ts', false],
  [VITEST, 'web/tests/cart.test.ts', true],
  [{ 'package.json': '{"devDependencies":{"jest":"1"}}' }, 'tests/cart.js', true],
  [{ 'package.json': '{"devDependencies":{"jest":"1"}}' }, 'src/__tests__/cart.js', false],
  [{ 'go.mod': '' }, 'cart/cart_test.go', false],
  [{}, 'tests/cart.go', false],
])('with %j, is %s passed over? %s', (files, path, passedOver) => {
  expect(whyUncollected(path, (file) => files[file] ?? null, []) !== null).toBe(passedOver)
})

const TASKS = `## Phase 1: Setup

- [ ] T001 Implement \`total(cart)\` in src/cart.ts
- [ ] T002 Verify \`total(cart)\` compiles
- [ ] T003 [YOU] Order the domain
- [ ] T004 Write specs/001-cart/research.md

## Phase 2: User Story 1

- [ ] T005 [US1] Write a test first in tests/first.test.ts
- [ ] T006 [US1] Build the basket page in src/page.ts (FR-001)
- [ ] T007 [US1] Add tests in tests/page.test.ts
`

test('the plan checks name early behaviour and trailing tests, and each task has an owner', () => {
  const { tasks } = readFacts(TASKS)
  expect(checkPlan(tasks, [{ id: 'US1', text: 'Then `total` is 5' }], () => null)).toMatchObject([
    { code: 'PLAN-BEHAVIOUR-EARLY', line: 3 },
    { code: 'PLAN-TEST-ONLY-TASKS', message: expect.stringMatching(/^T007:/) },
  ])
  expect(tasks.slice(1, 4).map((task) => ownerOf(task, 'specs/001-cart'))).toEqual([
    'code',
    'you',
    'planning',
  ])
})

test('a requirement is covered by its id or by its words', () => {
  const requirements = Object.entries({
    'FR-001': 'Guests MUST see prices.',
    'FR-002': 'The basket page MUST open.',
    'FR-003': 'Coupons MUST expire at midnight.',
    'SC-001': 'Nine in ten guests return.',
  }).map(([id, text]) => ({ id, text, wording: text }))
  expect(uncovered(requirements, readFacts(TASKS).tasks, linesOf(TASKS)).map(({ id }) => id)).toEqual([
    'FR-003',
  ])
})

test('a similar feature is found through other word forms and in Chinese, once for each spec', () => {
  const passages = [
    ['cart', 'A cart MUST keep its items.'],
    ['cart', 'Carts MUST list items by price.'],
    ['login', 'Users MUST reset a password.'],
    ['论文', '用户可以下载论文摘要'],
  ].map(([spec, text]) => ({ passage: { spec, text }, counts: countTerms(text) }))
  expect(similarTo('Keeping items in carts', passages)).toMatchObject([{ spec: 'cart', score: 1 }])
  expect(similarTo('下载论文', passages)).toMatchObject([{ spec: '论文' }])
  expect(similarTo('The user must be able to see a price', passages)).toEqual([])
})
