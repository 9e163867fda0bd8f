import { join } from 'node:path'
import { expect, test } from 'vitest'
import { specdesk, specdeskJson } from '../fixtures/cli'
import { folderWith, readText, writeFiles } from '../fixtures/folders'
import { gitIn, repoWith } from '../fixtures/git'
import { CART_SPEC, SHOP } from '../fixtures/specs'

const [SPEC, REVIEW] = ['specs/001-cart/spec.md', 'specs/001-cart/review.json']
const review = (folder, ...args) =>
  Object.fromEntries(specdeskJson(folder, ['review', ...args]).map(({ id, state }) => [id, state]))

test('review.json has the shared format, names who decided, and keeps what it does not know', () => {
  const line = '- **FR-001**: A visitor MUST be able to reserve a seat.'
  const others = { oracle: { US1: { by: 'x' } }, approval: { mode: 'ask' }, later: [1] }
  const gone = { verdict: 'approved', line: 'x', sha256: 'x' }
  const folder = repoWith({
    [SPEC]: `# Seats\r\n\r\n${line}  \r\n`,
    [REVIEW]: { requirements: { 'FR-009': gone }, ...others },
  })
  specdeskJson(folder, ['--trust', 'review', 'approve', '1', 'fr-001'])
  const sha256 = 'sha256:d29c7ff7c2f91eadf94c3890c4c86008aae6ae2f4bc9b281b547419c186bc2bd'
  expect(JSON.parse(readText(folder, REVIEW))).toEqual({
    requirements: {
      'FR-001': {
        verdict: 'approved',
        line,
        sha256,
        by: 'Test Reviewer',
        via: 'terminal',
        at: expect.any(Number),
      },
    },
    ...others,
  })
})

test('a decision covers wrapped lines, survives a move or a new wrap, and revives with its words', () => {
  const folder = folderWith(SHOP)
  expect(review(folder, 'approve', '1')).toEqual({
    'FR-001': 'approved',
    'FR-002': 'approved',
    'FR-003': 'open',
  })
  writeFiles(folder, { [SPEC]: CART_SPEC.replace('30 days', '3 days') })
  expect(review(folder, '1')['FR-002']).toBe('lapsed')
  writeFiles(folder, { [SPEC]: `Intro\n\n${CART_SPEC.replace('items\n  for', 'items for')}` })
  expect(review(folder, '1')['FR-002']).toBe('approved')
})

test('request, edit, answer and clear', () => {
  const folder = folderWith({ [SPEC]: CART_SPEC.replaceAll('\n', '\r\n') })
  expect(specdesk(folder, ['review', 'approve', '1', 'FR-003'])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('open question (Q1)'),
  })
  expect(review(folder, 'request', '1', 'FR-001', 'Say which.')['FR-001']).toBe('changes_requested')
  expect(review(folder, 'edit', '1', 'FR-001', 'Add one.')['FR-001']).toBe('lapsed')
  review(folder, 'answer', '1', 'Q1', '50.')
  expect(readText(folder, SPEC)).toBe(
    CART_SPEC.replace(/A shopper.*/, 'Add one.')
      .replace(/\[NEEDS.*/, '50.')
      .replaceAll('\n', '\r\n'),
  )
  expect(review(folder, 'clear', '1', 'FR-001')['FR-001']).toBe('open')
})

test('OpenSpec and Kiro requirements are signed whole', () => {
  const delta = 'openspec/changes/holds/specs/holds/spec.md'
  const text =
    '## ADDED Requirements\n\n### Requirement: Hold a tool\nIt SHALL hold.\n\n#### Scenario: Held\n- **THEN** 2 days\n'
  const folder = folderWith({
    'openspec/changes/holds/proposal.md': '# Holds\n',
    [delta]: text,
    '.kiro/specs/loans/requirements.md':
      '### Requirement 1\n\n#### Acceptance Criteria\n\n1. WHEN a THEN it SHALL b\n2. WHEN c THEN it SHALL d\n',
  })
  expect(review(folder, 'approve', 'loans', '1.2')).toEqual({ '1.1': 'open', '1.2': 'approved' })
  review(folder, 'approve', 'holds', 'Hold a tool')
  writeFiles(folder, { [delta]: text.replace('2 days', '9 days') })
  expect(review(folder, 'holds')).toEqual({ 'Hold a tool': 'lapsed' })
})

test('an agent, an unknown id and a broken file each sign nothing', () => {
  const folder = folderWith(SHOP)
  expect(specdesk(folder, ['review', 'approve', '1'], { SPECDESK_STEP: 'plan' }).stderr).toContain(
    'Only a person',
  )
  expect(specdesk(folder, ['review', 'approve', '1', 'FR-001', 'FR-404']).status).toBe(1)
  expect(Object.values(review(folder, '1'))).toEqual(Array(3).fill('open'))
  writeFiles(folder, { [REVIEW]: '{"requirements": []}' })
  expect(specdesk(folder, ['review', 'approve', '1']).stderr).toContain(REVIEW)
  expect(readText(folder, REVIEW)).toBe('{"requirements": []}')
  expect(specdesk(folder, ['check'])).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('REVIEW-UNREADABLE'),
  })
})

test("approving in a linked worktree changes only the worktree's files", () => {
  const checkout = repoWith(SHOP)
  const worktree = join(folderWith(), 'linked')
  gitIn(checkout, 'worktree', 'add', worktree)
  writeFiles(worktree, { [SPEC]: CART_SPEC.replace('an item', 'a gift') })
  specdeskJson(worktree, ['--trust', 'review', 'approve', '1', 'FR-001'])
  expect(readText(worktree, REVIEW)).toContain('add a gift')
  expect(gitIn(checkout, 'status', '--porcelain')).toBe('')
  expect(review(checkout, '1')['FR-001']).toBe('open')
})

test('check warns without failing, fails with --strict, and annotates for GitHub', () => {
  const folder = folderWith({
    [`app/${SPEC}`]:
      '# Cart\n\n- **FR-001**: It MUST be fast.\n- **FR-002**: [NEEDS CLARIFICATION: 5% off?]\n',
  })
  const app = join(folder, 'app')
  expect(specdeskJson(app, ['check', '1'])).toMatchObject([
    { severity: 'warning', code: 'WRITING-VAGUE', path: SPEC, line: 3 },
    { severity: 'warning', code: 'OPEN-QUESTION', path: SPEC, line: 4 },
  ])
  const { status, stdout } = specdesk(app, ['check', '--strict'], {
    GITHUB_ACTIONS: 'true',
    GITHUB_WORKSPACE: folder,
  })
  expect(status).toBe(1)
  expect(stdout).toContain(`::warning file=app/${SPEC},line=4,title=OPEN-QUESTION::Q1 is open: 5%25 off?`)
})
