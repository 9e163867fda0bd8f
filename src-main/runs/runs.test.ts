import { afterEach, expect, test } from 'vitest'
import { folderWith, readText, recordOf, writeFiles } from '../../tests/fixtures/folders'
import { CART_SPEC } from '../../tests/fixtures/specs'
import { scriptAsProvider } from '../../tests/fixtures/stand-in-agent'
import { updateRecord } from '../workspace/record-writer'
import { specNamed } from '../workspace/specs'
import { Workspace } from '../workspace/workspace'
import { askProvider } from './ask'
import { runsOf } from './runs'

const SPEC = 'specs/001-cart'
const WAIT = 'until test -e go; do sleep 0.02; done'
let workspace

function open(script, files = {}) {
  writeFiles(process.env.SPECDESK_HOME, { 'settings.json': scriptAsProvider(script) })
  workspace = new Workspace(folderWith({ [`${SPEC}/spec.md`]: CART_SPEC, ...files }), { trusted: true })
  const turn = { spec: specNamed(workspace, SPEC), step: 'refine', label: 'Refine', prompt: 'Tidy it' }
  return { runs: runsOf(workspace), turn, folder: workspace.root }
}

afterEach(() => workspace.dispose())

test('workers share a spec with each other, but with no other turn', async () => {
  const { runs, turn, folder } = open(WAIT)
  const workers = await Promise.all([1, 2].map(() => runs.startTurn({ ...turn, worker: true })))
  await expect(runs.startTurn(turn)).rejects.toThrow('is running')
  writeFiles(folder, { go: '' })
  for (const { id } of workers) expect((await runs.finished(id)).state).toBe('done')
})

test('a turn may start in another folder, and leaves the record alone', async () => {
  const { runs, turn } = open('echo "$SPECDESK_STEP: $1" > seen.txt')
  const cwd = folderWith()
  await runs.finished((await runs.startTurn({ ...turn, cwd })).id)
  expect(readText(cwd, 'seen.txt')).toBe('refine: Tidy it\n')
  expect(workspace.files.stat(`${SPEC}/.spec-context.json`)).toBeNull()
})

test('a comment added during the turn is put back, and one deleted during it stays deleted', async () => {
  const path = `${SPEC}/.spec-context.json`
  const { runs, turn, folder } = open(`${WAIT}; rm ${path}`, { [path]: { reviewComments: [{ id: 'old' }] } })
  const { id } = await runs.startTurn(turn)
  await updateRecord(workspace, turn.spec, (record) => ({ ...record, reviewComments: [{ id: 'new' }] }))
  writeFiles(folder, { go: '' })
  await runs.finished(id)
  expect(recordOf(folder, SPEC).reviewComments).toEqual([{ id: 'new' }])
})

test('askProvider gives the answer, or says why there is none', async () => {
  open('test "$1" = Ping && echo Pong || { echo Unknown word >&2; exit 1; }')
  expect(await askProvider(workspace, 'Ping')).toBe('Pong')
  await expect(askProvider(workspace, 'Pang')).rejects.toThrow('Unknown word')
})
