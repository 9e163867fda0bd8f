import fc from 'fast-check'
import { expect, test } from 'vitest'
import { accessOf, isAllowedCommand } from './access'
import { resolveChoice } from './choice'
import { restoreDropped } from './restore'
import { advanceRun } from './run'

const START = { provider: 'Codex', state: 'starting', grants: [], notes: [], endedAt: null }
const STATES = ['idle', 'working', 'blocked', 'done', 'error', 'exited']

test('a run is done only if a turn ended with its output there, before any exit', () => {
  const moments = fc.array(fc.record({ state: fc.constantFrom(...STATES), delivered: fc.boolean() }))
  fc.assert(
    fc.property(moments, (all) => {
      const run = all.reduce(
        (now, { state, delivered }) => advanceRun(now, { state }, () => (delivered ? null : 'nothing'), 1),
        START,
      )
      const decisive = all.find(
        ({ state, delivered }) => state === 'exited' || (state === 'done' && delivered),
      )
      expect(run.state === 'done').toBe(decisive?.state === 'done')
    }),
  )
})

test.each([
  [{ isEdit: true }, [], null, 'edit'],
  [{ isEdit: true }, ['edit'], null, 'all'],
  [{ isCheck: true }, [], 'left 1 task open', 'checks'],
  [{}, [], 'left 1 task open', 'all'],
  [{}, [], null, null],
])('refused %j with grants %j and output missing %j asks for %s', (refused, grants, missing, grant) => {
  const signal = { state: 'done', last: true, refused: [{ what: 'it', ...refused }] }
  const run = advanceRun({ ...START, grants }, signal, () => missing, 1)
  expect([run.state, run.missingGrant ?? null]).toEqual([grant ? 'needs-you' : 'done', grant])
})

test('a name that could widen a rule is not made writable', () => {
  const writable = ['specs/002-장바구니', 'specs/*', 'specs/a),Bash(', '../up', '', 'specs/{a,b}']
  const access = accessOf({ permissionMode: 'interactive', grants: [], writable, checks: ['npm test'] })
  expect(access).toEqual({
    everything: false,
    edits: false,
    writable: [writable[0]],
    commands: expect.not.arrayContaining(['npm test']),
  })
})

test("a model is not carried over to another provider's step", () => {
  const every = { provider: 'claude', model: 'opus', effort: 'high' }
  expect(resolveChoice([every, { effort: 'low' }])).toEqual({ ...every, effort: 'low' })
  expect(resolveChoice([every, { provider: 'codex' }])).toEqual({ provider: 'codex' })
})

test('whatever an agent drops from the record comes back, once', () => {
  const history = [1, 2, 3, 4].map((day) => ({
    step: 'plan',
    substep: null,
    kind: 'start',
    by: 'ai',
    at: `2027-01-0${day}T00:00:00Z`,
  }))
  const reviewComments = ['a', 'b', 'c'].map((id) => ({ id }))
  const kept = { status: 'planning', history, reviewComments }
  const left = fc.record({ history: fc.subarray(history), reviewComments: fc.subarray(reviewComments) })
  fc.assert(
    fc.property(left, (now) => {
      const record = restoreDropped(kept, now)?.record ?? now
      expect(record.history).toEqual(history)
      expect(record.reviewComments.map(({ id }) => id).sort()).toEqual(['a', 'b', 'c'])
      expect(restoreDropped(kept, record)).toBeNull()
    }),
  )
})

test.each([
  ['specdesk record 001 --decision "One; or two"', true],
  ['specdesk record 001; touch made', false],
  ['specdesk record "$(touch made)"', false],
  ['specdesk record 001 > made', false],
  ['specdesk recorder', false],
])('%s is allowed: %s', (line, allowed) => {
  expect(isAllowedCommand(line, ['specdesk record'])).toBe(allowed)
})

test("comments on the code's diff are put back too", () => {
  const kept = { codeComments: [{ id: 'a' }] }
  expect(restoreDropped(kept, { codeComments: [{ id: 'b' }] })).toMatchObject({
    record: { codeComments: [{ id: 'a' }, { id: 'b' }] },
    restored: '1 comment',
  })
})
