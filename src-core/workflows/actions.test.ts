import fc from 'fast-check'
import { expect, test } from 'vitest'
import { readRecord } from '../record/record'
import { isClosed, rankOf, runningStageOf, STAGES, STATUSES } from '../record/status'
import { finishTasks } from '../record/tasks'
import { finishStep, setStatus, startStep, WRITERS } from '../record/transitions'
import { describeSpec } from '../specs/describe'
import { lockOf, nextActionOf } from './actions'
import { SPEC_KIT } from './formats'
import { quietOf } from './quiet'
import { reopenedStatus, statusByFiles } from './reopening'

const DAY = 86_400_000
const DOCUMENTS = [
  { 'spec.md': '# A' },
  { 'plan.md': '# Plan' },
  { 'tasks.md': '- [ ] T001 One' },
  { 'tasks.md': '- [x] T001 One' },
]

function folderOf(documents, record) {
  const texts = { ...documents, '.spec-context.json': JSON.stringify(record) }
  const files = Object.keys(texts).map((file) => ({ file, size: 1, modifiedAt: 1 }))
  return { path: 'specs/001-a', project: '', format: SPEC_KIT, files, read: (file) => texts[file] }
}
const specOf = (documents, record) => describeSpec(folderOf(documents, record))
const stampOf = (by, time = 0) => ({ by, at: new Date(time).toISOString() })

const step = fc.constantFrom(...STAGES, 'clarify', 'security-review')
const stamp = fc.tuple(fc.constantFrom(...WRITERS), fc.nat(DAY)).map(([by, time]) => stampOf(by, time))
const automatic = fc.oneof(
  fc.tuple(step, stamp).map((args) => (record) => startStep(record, ...args)),
  fc.tuple(step, stamp).map((args) => (record) => finishStep(record, ...args)),
  stamp.map((when) => (record) => finishTasks(record, [{ task: 'T001', ...when }])),
)
const byHand = fc
  .constantFrom(...STATUSES)
  .map((status) => (record) => setStatus(record, status, stampOf('user')))
const initial = fc.constantFrom(
  {},
  { status: 'active' },
  { status: 'odd' },
  ...STATUSES.map((status) => ({ status })),
)
const documents = fc.subarray(DOCUMENTS).map((some) => Object.assign({}, ...some))

test('no order of automatic events moves a record backwards, or moves it without an entry', () => {
  fc.assert(
    fc.property(initial, fc.array(automatic), (first, events) => {
      events.reduce((record, event) => {
        const next = event(record)
        const [was, is] = [readRecord(record), readRecord(next)]
        expect(rankOf(is.status)).toBeGreaterThanOrEqual(rankOf(was.status))
        expect(is.history.slice(0, was.history.length)).toEqual(was.history)
        if (is.status !== was.status) expect(is.history.at(-1).step).toBe(next.currentStep)
        return next
      }, first)
    }),
    { numRuns: 300 },
  )
})

test('no order of automatic events moves what is shown backwards', () => {
  const byProgram = automatic.filter((event) => readRecord(event({})).history[0].by !== 'user')
  fc.assert(
    fc.property(documents, fc.array(byProgram), (files, events) => {
      events.reduce((record, event) => {
        const [was, is] = [specOf(files, record), specOf(files, event(record))]
        // A step that starts again is running again, which is no step back.
        const settled = (spec) => rankOf(spec.status) + (runningStageOf(spec.status) ? 1 : 0)
        expect(settled(is)).toBeGreaterThanOrEqual(settled(was))
        return event(record)
      }, {})
    }),
    { numRuns: 300 },
  )
})

test('whatever happened, taking what is offered leads to a completed spec', () => {
  fc.assert(
    fc.property(initial, documents, fc.array(fc.oneof(automatic, byHand)), (first, files, events) => {
      let record = events.reduce((next, event) => event(next), first)
      if (isClosed(specOf(files, record).status)) {
        expect(nextActionOf(specOf(files, record), undefined).closings).toContain('reactivate')
        const status = reopenedStatus(readRecord(record), statusByFiles(folderOf(files, record)))
        record = setStatus(record, status, stampOf('extension'))
        expect(runningStageOf(specOf(files, record).status)).toBeUndefined()
      }
      STAGES.forEach(() => {
        const spec = specOf(files, record)
        const { forward, closings } = nextActionOf(spec, undefined)
        if (closings.includes('complete')) return
        const next = forward?.step ?? (quietOf(spec, 0, DAY) && spec.next)
        files = { ...files, ...DOCUMENTS[STAGES.indexOf(next)] }
        record = finishStep(startStep(record, next, stampOf('extension')), next, stampOf('extension'))
      })
      expect(nextActionOf(specOf(files, record), undefined).closings).toContain('complete')
    }),
    { numRuns: 300 },
  )
})

test('a status that says "running" of a step whose end is logged is done, and offers the next', () => {
  const history = [{ step: 'tasks', kind: 'complete', ...stampOf('ai') }]
  const spec = specOf(DOCUMENTS[2], { status: 'tasking', history })
  expect(nextActionOf(spec, undefined).forward).toEqual({ step: 'implement', label: 'Implement' })
})

test('a spec that a person sent back goes through its steps again, whatever files it has', () => {
  const files = Object.assign({}, ...DOCUMENTS)
  const planning = startStep(setStatus({}, 'specified', stampOf('user')), 'plan', stampOf('extension'))
  expect(specOf(files, planning).status).toBe('planning')
})

test('while a step runs, the forward button is withheld and later steps are locked', () => {
  const spec = specOf(DOCUMENTS[0], { status: 'planning' })
  const run = { step: 'plan', state: 'working', provider: 'Claude Code' }
  expect(nextActionOf(spec, run)).toMatchObject({ line: 'Claude Code is planning', forward: null })
  expect(nextActionOf(spec, undefined).forward).toBeNull()
  const locked = 'Locked until Plan has finished'
  expect(spec.steps.map((one) => lockOf(spec, one, run))).toEqual([null, null, locked, locked])
  const stopped = { ...run, state: 'interrupted' }
  expect(nextActionOf(spec, stopped).forward).toEqual({ step: 'plan', label: 'Resume' })
  expect(lockOf(spec, spec.steps[2], stopped)).toBeNull()
})

test('a quiet step leads with Resume, and after three days with completing', () => {
  const spec = specOf(DOCUMENTS[2], { status: 'implementing' })
  const leads = [24 * 60_000, 25 * 60_000, 3 * DAY].map((now) => quietOf(spec, 0, now)?.leads)
  expect(leads).toEqual([undefined, 'resume', 'complete'])
})
