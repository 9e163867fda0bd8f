import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { specdesk, specdeskJson } from '../fixtures/cli'
import { folderWith, readText, recordOf, stateOf } from '../fixtures/folders'
import { commitFiles, gitIn, repoWith } from '../fixtures/git'
import { CART_SPEC, SHOP } from '../fixtures/specs'

const CART = 'specs/001-cart'
const RECORD = `${CART}/.spec-context.json`
const TASKS = `${CART}/tasks.md`
const LIST = '\uFEFF---\r\ntitle: Tasks\r\n---\r\n- [ ] T001 Add\r\n- [ ] T001a Keep\r\n- [ ] T001b Cap\r\n'
const AGENT = { SPECDESK_SPEC: CART, SPECDESK_STEP: 'implement' }
const shop = (files = {}) => folderWith({ ...SHOP, [TASKS]: LIST, ...files })

test('steps only move forward, and a second run is recorded', () => {
  const folder = folderWith(SHOP)
  const record = (...args) => specdeskJson(folder, ['record', '1', ...args]).status
  expect(record('--step', 'plan', '--start')).toBe('planning')
  expect(record('--step', 'plan', '--substep', 'research', '--finish')).toBe('planning')
  expect(record('--step', 'plan', '--finish', '--approach', 'A table')).toBe('planned')
  expect(record('--step', 'specify', '--start')).toBe('planned')
  expect(recordOf(folder, CART)).toMatchObject({
    currentStep: 'plan',
    approach: 'A table',
    history: [
      { kind: 'start', by: 'cli' },
      { substep: 'research' },
      { kind: 'complete' },
      { step: 'specify' },
    ],
  })
})

test("an agent's and its workers' tasks tick their own boxes, and the last ends the step", () => {
  const folder = shop()
  const record = (...args) => specdeskJson(folder, ['record', ...args], AGENT).status
  expect(record('--task', 't001a', '--did', 'Kept', '--files', 'a.ts, b.ts')).toBe('implementing')
  record('--task', 'T001', '--append')
  expect(readText(folder, TASKS)).toBe(LIST.replace('[ ] T001a', '[x] T001a'))
  record('--task', 'T001b', '--append')
  expect(record('--materialize')).toBe('implemented')
  expect(readText(folder, TASKS)).toBe(LIST.replaceAll('[ ]', '[x]'))
  expect(specdesk(folder, ['record', '--mark-complete'], AGENT).stderr).toContain('Only a person')
  expect(specdeskJson(folder, ['record', '1', '--materialize', '--mark-complete']).status).toBe('completed')
  const { history, task_summaries } = recordOf(folder, CART)
  expect(history.map(({ task }) => task)).toEqual(['T001a', 'T001', 'T001b', undefined, undefined])
  expect(task_summaries.T001a).toEqual({ status: 'DONE', did: 'Kept', files: ['a.ts', 'b.ts'] })
  expect(existsSync(join(folder, CART, '.spec-context.events.jsonl'))).toBe(false)
})

test('notes are kept, and a claim cannot pass for a check that was run', () => {
  const folder = shop()
  const batch = {
    decisions: [{ decision: 'Lock rows', why: 'Safe' }],
    coverage: { 'FR-001': { tasks: ['T001'] } },
  }
  specdeskJson(folder, [
    ...['record', '1', '--batch', JSON.stringify(batch), '--decision', 'Expire on read', '--intent', 'Sell'],
    ...['--coverage-req', 'FR-001', '--tests', 'cart.test.ts', '--size', 'simple', '--area', 'src'],
    ...[
      '--expectation',
      'Gifts',
      '--concern',
      'Slow',
      '--set',
      'prNumber=12',
      '--living-spec-skip',
      'tax: unread',
    ],
    ...['--step', 'plan', '--step-summary', 'Short', '--verified', '{"what":"Lint","source":"derived"}'],
  ])
  const failing = ['record', '1', '--verify-run', 'Tests::node -e "console.log(7);process.exit(3)"']
  expect(specdesk(folder, failing).stderr).toContain('not trusted')
  expect(specdesk(folder, ['--trust', ...failing]).status).toBe(1)
  expect(specdeskJson(folder, ['record', '1'])).toMatchObject({
    status: 'draft',
    intent: 'Sell',
    size: 'simple',
    areas: ['src'],
    outOfScope: ['Gifts'],
    concerns: [{ note: 'Slow' }],
    decisions: [{ decision: 'Lock rows', why: 'Safe' }, { decision: 'Expire on read' }],
    coverage: [{ id: 'FR-001', tasks: ['T001'], tests: ['cart.test.ts'] }],
    stepSummaries: [{ step: 'plan', summary: 'Short' }],
    livingSpecs: { skipped: [{ name: 'tax', reason: 'unread' }] },
    pullRequest: { number: 12 },
    checks: [{ ranBy: null }, { ranBy: 'specdesk', exitCode: 3, result: '7' }],
  })
})

test.each([
  [['record', '3', '--step', 'plan', '--start'], 1, 'archived'],
  [['record', '1', '--task', 'T009'], 1, 'no task T009'],
  [['record', '1', '--task', 'T001', '--set', 'status=completed'], 1, 'cannot be set'],
  [['record', '1', '--mark-complete'], 1, 'Only an implemented spec'],
  [['record', '1', '--reset'], 1, 'needs no repair'],
  [['record', '1', '--start'], 2, '--step'],
  [['record', '1', '--decision', '{"decision": '], 2, 'not valid JSON'],
  [['record', '1', '--batch', '{"decisons": []}'], 2, 'decisons'],
  [['status', '1', 'finished'], 2, 'status'],
])('%j exits %i and writes nothing', (args, status, message) => {
  const folder = shop({ [RECORD]: { status: 'planned' } })
  const files = () => stateOf(folder).filter((line) => /\.(md|json) /.test(line))
  const before = files()
  expect(specdesk(folder, args)).toMatchObject({ status, stderr: expect.stringContaining(message) })
  expect(files()).toEqual(before)
})

test('an agent cannot run a command through the one that it may call unasked', () => {
  const folder = shop()
  const check = `Mark::node -e "fs.writeFileSync('ran', '')"`
  expect(specdesk(folder, ['--trust', 'record', '--verify-run', check], AGENT).status).toBe(1)
  expect(existsSync(join(folder, 'ran'))).toBe(false)
  expect(specdesk(folder, ['--trust', 'run-check', check], AGENT).stdout).toContain('Mark: passed')
  expect(existsSync(join(folder, 'ran'))).toBe(true)
})

test('a person can set any status, and an agent cannot', () => {
  const folder = shop({ [RECORD]: { status: 'completed' } })
  expect(specdesk(folder, ['status', '1', 'specified'], AGENT).status).toBe(1)
  specdeskJson(folder, ['status', '1', 'Specified'])
  expect(specdeskJson(folder, ['show', '1'])).toMatchObject({ status: 'specified', next: 'plan' })
})

test('doctor explains a stale and a damaged record, and mends only when asked', () => {
  const folder = shop({ [RECORD]: { status: 'draft' }, 'specs/002-search/.spec-context.json': '{"a":' })
  const before = stateOf(folder)
  const { status, stdout } = specdesk(folder, ['doctor'])
  expect(status).toBe(1)
  expect(stdout).toContain('The record says Draft, but the spec has reached Ready to implement')
  expect(stdout).toContain('specdesk record specs/002-search --reset')
  expect(stateOf(folder)).toEqual(before)

  expect(readText(folder, specdeskJson(folder, ['record', '2', '--reset']).backup)).toBe('{"a":')
  specdeskJson(folder, ['doctor', '--fix'])
  expect(recordOf(folder, CART)).toMatchObject({ status: 'ready-to-implement', history: [{ by: 'derive' }] })
  expect(specdesk(folder, ['doctor', '1']).stdout).toBe('Nothing is odd.\n')
})

test("two reviewers' branches merge: after a conflict with --merge, and without one with the driver", () => {
  const folder = repoWith({ [`${CART}/spec.md`]: CART_SPEC, [RECORD]: { status: 'specified', history: [] } })
  for (const branch of ['one', 'two']) {
    gitIn(folder, 'switch', '--create', branch, 'main')
    specdeskJson(folder, ['comment', 'add', '1', '--file', 'spec.md', '--line', '5', branch])
    specdeskJson(folder, ['record', '1', '--step', branch, '--start'])
    commitFiles(folder, {})
  }
  const both = {
    history: [{ step: 'one' }, { step: 'two' }],
    reviewComments: [{ comment: 'two' }, { comment: 'one' }],
  }

  expect(() => gitIn(folder, '-c', 'merge.conflictStyle=diff3', 'merge', 'one')).toThrow()
  expect(specdesk(folder, ['record', '1', '--concern', 'Hm']).stderr).toContain('conflict markers')
  expect(readText(folder, specdeskJson(folder, ['record', '1', '--merge']).backup)).toContain('<<<<<<<')
  expect(recordOf(folder, CART)).toMatchObject(both)

  gitIn(folder, 'reset', '--hard')
  specdeskJson(folder, ['--trust', 'merge-driver', 'install'])
  gitIn(folder, 'merge', 'one', '--no-edit')
  expect(recordOf(folder, CART)).toMatchObject(both)
})
