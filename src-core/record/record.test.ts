import { expect, test } from 'vitest'
import { readHistory } from './history'
import { migrateRecord, readRecord } from './record'
import { activeTimeOf, attemptsOf } from './timing'

const at = (seconds) => new Date(Date.UTC(2027, 0, 1) + seconds * 1000).toISOString()
const start = (step, seconds, more = {}) => ({
  step,
  kind: 'start',
  by: 'extension',
  at: at(seconds),
  ...more,
})
const finish = (step, seconds, more = {}) => start(step, seconds, { kind: 'complete', ...more })
const attempts = (history) => attemptsOf(readHistory({ history }))
const seconds = (history) => attempts(history).map(({ duration }) => duration && duration / 1000)

test.each([
  ['a wait', [start('plan', 0), finish('plan', 10), start('tasks', 900), finish('tasks', 905)], [10, 5]],
  ['a second finish', [start('plan', 0), finish('plan', 10, { by: 'ai' }), finish('plan', 900)], [10]],
  ['no finish', [start('plan', 0), start('tasks', 900), finish('tasks', 905)], [null, 5]],
  ['a step rolled back', [start('tasks', 0), start('plan', 5), finish('plan', 9)], [4]],
  ['no start', [finish('plan', 10)], [null]],
  ['an unknown writer', [start('plan', 0, { by: 'sdd' }), finish('plan', 10)], [null]],
  ['a finish dated first', [start('plan', 10), finish('plan', 5)], [null, null]],
  ['a resumed step', [start('plan', 0), start('plan', 900), finish('plan', 910)], [null, 10]],
  ['a second run', [start('plan', 0), finish('plan', 10), start('plan', 900), finish('plan', 920)], [10, 20]],
  ['an overlap', [start('plan', 0), start('tasks', 10), finish('tasks', 15), finish('plan', 900)], [10, 5]],
  [
    'a status set by hand',
    [start('plan', 0), finish('plan', 900, { by: 'user', status: 'planned' })],
    [null],
  ],
])('time with %s', (_name, history, expected) => {
  expect(seconds(history)).toEqual(expected)
})

test('a task lasts from the finish before it, and an old pair keeps its own span', () => {
  const [{ parts }] = attempts([
    start('implement', 0),
    finish('implement', 5, { task: 'T001' }),
    start('implement', 20, { substep: 'T002' }),
    finish('implement', 22, { substep: 'T002' }),
    finish('implement', 30, { substep: 'run-tests' }),
  ])
  expect(parts).toEqual([
    { name: 'T001', isTask: true, duration: 5000 },
    { name: 'T002', isTask: true, duration: 2000 },
    { name: 'run-tests', isTask: false, duration: 8000 },
  ])
})

test('a step that a small change passed straight through is folded', () => {
  const history = [start('specify', 0), finish('specify', 9), start('plan', 9.1), finish('plan', 9.2)]
  expect(attempts(history).map(({ folded }) => folded)).toEqual([false, true])
})

test('an old record migrates with its entries and its times', () => {
  const transitions = [
    { step: 'plan', substep: null, from: 'specify', by: 'extension', at: at(100) },
    { step: 'plan', substep: null, from: { step: 'plan' }, by: 'extension', at: at(130) },
  ]
  const stepHistory = {
    specify: { startedAt: at(0), completedAt: at(60) },
    plan: { startedAt: at(100), completedAt: null },
  }
  const migrated = migrateRecord({ status: 'tasks-done', transitions, stepHistory })
  expect(migrated).toEqual({
    status: 'ready-to-implement',
    stepHistory,
    history: [expect.anything(), expect.anything(), ...transitions],
  })
  expect(activeTimeOf(attempts(migrated.history))).toBe(90_000)
  expect(migrateRecord(migrated)).toEqual(migrated)
})

test('a history that is no list is moved aside', () => {
  expect(migrateRecord({ history: 'lost' })).toEqual({ history: [], historyQuarantined: 'lost' })
})

test('notes are read however an agent wrote them', () => {
  expect(
    readRecord({
      currentStep: 'archived',
      context: ['area: src/cart', 'Constraint: no new page', 'living spec: cart', 'a hunch'],
      decisions: ['Use a lock', { why: 'no identity' }, 7],
      verified: [{ what: 'Tests', source: 'derived', exitCode: 1 }],
      task_summaries: {
        T001: { files: 'a.ts', concerns: 'None' },
        T002: { files: [1, 'b.ts'], concerns: 'slow' },
        T003: null,
      },
      prNumber: 4,
    }),
  ).toMatchObject({
    status: 'archived',
    areas: ['src/cart'],
    constraints: ['no new page'],
    context: ['a hunch'],
    livingSpecs: { loaded: ['cart'] },
    decisions: [{ decision: 'Use a lock', why: null }],
    checks: [{ ranBy: 'script', exitCode: 1 }],
    concerns: [{ note: 'slow', origin: 'T002' }],
    filesTouched: ['a.ts', 'b.ts'],
    pullRequest: { url: null, number: 4 },
  })
})

test.each(['Ready to implement', ' READY_TO_IMPLEMENT.', 'Tasks-Done'])(
  'the status %j is understood',
  (status) => {
    expect(readRecord({ status }).status).toBe('ready-to-implement')
  },
)
