import { once } from 'node:events'
import { afterEach, expect, test } from 'vitest'
import { readText, writeFiles } from '@tests/fixtures/folders'
import { repoWith } from '@tests/fixtures/git'
import { CART_SPEC } from '@tests/fixtures/specs'
import { answering, callByName } from '../operations/calling'
import { grant } from '../trust/ledger'
import { recordChanges } from '../workspace/record-writer'
import { Workspace } from '../workspace/workspace'
import { MOVABLE, subjectOf } from './routing'
import { largeFileThreadOf } from './thread'

const spec = 'specs/001-cart'
const path = `${spec}/tasks.md`
const TASKS = Array.from({ length: 1100 }, (_, at) => `- [ ] T${at + 1} ${'word '.repeat(20)}${at}`).join(
  '\n',
)

let workspace
afterEach(() => workspace.dispose())

function openLargeSpec() {
  workspace = new Workspace(repoWith({ [`${spec}/spec.md`]: CART_SPEC, [path]: TASKS }))
  return async (area, name, input) => {
    const answer = await largeFileThreadOf(workspace).answer(subjectOf(area, name, input), area, name, input)
    return typeof answer === 'string' ? JSON.parse(answer) : answer
  }
}

test('every movable operation works on the thread, and a read gives there what it gives here', async () => {
  const call = openLargeSpec()
  const started = once(process, 'worker')
  const called = []
  async function succeeds(area, name, input) {
    const outcome = await call(area, name, input)
    expect(outcome, `${area}.${name}`).toMatchObject({ ok: true })
    called.push(`${area}.${name}`)
    return outcome.value
  }
  const written = []
  recordChanges.on('written', (change) => change.workspace === workspace && written.push(change.spec))
  const events = []
  workspace.events.onAny((name) => events.push(name))

  const { id } = await succeeds('comments', 'add', { spec, file: 'tasks.md', line: 2, text: 'Why?' })
  await started
  expect(written).toEqual([spec])
  for (const name of ['edit', 'reply', 'resolve', 'reopen', 'keep'])
    await succeeds('comments', name, { spec, id, text: 'So' })
  await succeeds('comments', 'restore', { spec, ...(await succeeds('comments', 'remove', { spec, id })) })
  await succeeds('revisions', 'markReviewed', { spec })
  expect(events).toContain('review.changed')
  const { version: base, text } = await succeeds('editing', 'source', { path })
  await succeeds('editing', 'save', { path, base, text: `- [ ] First\n${text}` })
  await succeeds('editing', 'tick', { path, task: { line: 1, text: 'First' }, done: true })
  expect(readText(workspace.root, path)).toBe(`- [x] First\n${TASKS}`)
  await succeeds('editing', 'keepDraft', { path, draft: { text: 'Typed', base } })
  const anchor = await succeeds('comments', 'pin', { path, line: 3 })

  grant(workspace, [])
  await succeeds('review', 'edit', { spec, id: 'FR-001', text: 'It MUST keep a cart.' })
  await succeeds('review', 'request', { spec, id: 'FR-002', text: 'For how long?' })
  const { requirements } = await succeeds('review', 'approve', { spec, ids: ['FR-001'] })
  expect(requirements[0].decision).toMatchObject({ verdict: 'approved', by: 'Test Reviewer' })
  await succeeds('review', 'clear', { spec })
  await succeeds('lifecycle', 'setStatus', { spec, status: 'implementing' })
  for (const [area, names] of Object.entries(MOVABLE))
    for (const name of names.filter((one) => !called.includes(`${area}.${one}`))) {
      const input = { spec, path, anchor, file: 'tasks.md', dryRun: true }
      const here = await answering(() => callByName(workspace, area, name, input))
      expect(await call(area, name, input), `${area}.${name}`).toEqual(here)
    }
})

test('a spec stays on the thread while its large file is empty, as in the middle of a save', async () => {
  const call = openLargeSpec()
  const started = once(process, 'worker')
  await call('specs', 'show', { spec })
  const [worker] = await started
  const answers = []
  worker.on('message', (message) => answers.push(message))
  writeFiles(workspace.root, { [path]: '' })
  expect((await call('specs', 'show', { spec })).value.tasks).toEqual({ done: 0, total: 0 })
  expect(answers).toHaveLength(1)
})

test('a thread that dies fails its calls, and the next one reads the files as they are', async () => {
  const call = openLargeSpec()
  const started = once(process, 'worker')
  const lost = call('specs', 'show', { spec })
  const [worker] = await started
  await worker.terminate()
  expect(await lost).toMatchObject({ ok: false })
  writeFiles(workspace.root, { [path]: TASKS.replace('[ ]', '[x]') })
  expect((await call('specs', 'show', { spec })).value.tasks).toEqual({ done: 1, total: 1100 })
})
