import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test, vi } from 'vitest'
import { folderWith, readText, recordOf, writeFiles } from '../../tests/fixtures/folders'
import { CART_SPEC } from '../../tests/fixtures/specs'
import { asksOf, refineTurn } from '../review/refine'
import { subjectNamed } from '../review/subject'
import { regenerateGuard } from '../review/regenerate-guard'
import { Workspace } from '../workspace/workspace'
import * as comments from './comments'
import * as revisions from './revisions'

const spec = 'specs/001-cart'
const FILE = `${spec}/spec.md`
const ORIGINAL = `\uFEFF${CART_SPEC.replaceAll('\n', '\r\n')}`
const REVISED = CART_SPEC.replace('Prices include tax.', 'VAT is added at checkout.')

async function commented(name = spec, files = { [FILE]: ORIGINAL }) {
  const folder = folderWith(files)
  const workspace = new Workspace(folder)
  const { id } = await comments.add(workspace, { spec: name, line: 12, text: 'Which tax?' })
  /** A Refine turn's start and end, with these writes where the agent would be. */
  async function revise(writes) {
    const subject = subjectNamed(workspace, name)
    const turn = refineTurn(workspace, subject, asksOf(subject))
    await turn.onStart()
    writeFiles(folder, writes)
    await turn.onEnd({ state: 'done' })
    return turn.prompt
  }
  return { folder, workspace, id, revise }
}

test('undo restores the bytes, removes what was made and returns the comments; redo takes it back', async () => {
  const { folder, workspace, revise } = await commented()
  await revise({ [FILE]: REVISED, [`${spec}/notes.md`]: 'New' })
  await revisions.undo(workspace, { spec })
  expect(readText(folder, FILE)).toBe(ORIGINAL)
  expect(existsSync(join(folder, spec, 'notes.md'))).toBe(false)
  expect((await revisions.status(workspace, { spec })).waiting).toMatchObject([
    { text: 'Which tax?', line: 12 },
  ])

  await revisions.redo(workspace, { spec })
  expect([readText(folder, FILE), readText(folder, `${spec}/notes.md`)]).toEqual([REVISED, 'New'])
})

test('undo touches nothing once one file has changed since', async () => {
  const { folder, workspace, revise } = await commented()
  await revise({ [FILE]: REVISED, [`${spec}/notes.md`]: 'New' })
  writeFiles(folder, { [`${spec}/notes.md`]: 'Mine' })
  await expect(revisions.undo(workspace, { spec })).rejects.toThrow('notes.md changed since')
  expect([readText(folder, FILE), readText(folder, `${spec}/notes.md`)]).toEqual([REVISED, 'Mine'])
})

test('comments are sent once, and keep applies only those that were sent, where their answer is', async () => {
  const { folder, workspace, revise } = await commented()
  await revise({ [FILE]: REVISED })
  await comments.add(workspace, { spec, line: 5, text: 'Any item?' })
  await expect(revisions.refine(workspace, { spec })).rejects.toThrow('still open')

  await revisions.keep(new Workspace(folder), { spec })
  expect(await comments.list(workspace, { spec })).toMatchObject([
    { status: 'applied', line: 12 },
    { status: 'pending' },
  ])
  await expect(revisions.undo(workspace, { spec })).rejects.toThrow('no revision')
})

test('a turn that changes nothing returns its comments', async () => {
  const { workspace, revise } = await commented()
  await revise({})
  expect(await revisions.status(workspace, { spec })).toMatchObject({
    revision: null,
    waiting: [{ line: 12 }],
  })
})

test('an outdated comment is sent only if kept, with its replies', async () => {
  const { folder, workspace, id, revise } = await commented()
  writeFiles(folder, { [FILE]: CART_SPEC.replace('Prices include tax.', '') })
  await expect(revisions.refine(workspace, { spec })).rejects.toThrow('nothing to send')
  await comments.keep(workspace, { spec, id })
  await comments.reply(workspace, { spec, id, text: 'VAT', author: 'Reviewer' })
  expect(await revise({})).toMatch(/Prices include tax[^]*Which tax\?[^]*Reviewer: VAT/)
})

test('a lone document is revised the same way, with its comments beside it', async () => {
  const path = 'docs/cart.md'
  const { folder, workspace, revise } = await commented(path, { [path]: CART_SPEC })
  await revise({ [path]: REVISED })
  await revisions.keep(workspace, { spec: path })
  expect(JSON.parse(readText(folder, 'docs/cart.comments.json')).reviewComments).toMatchObject([
    { status: 'applied' },
  ])
})

test('a step that writes over its document can be undone, and a first run leaves nothing to undo', async () => {
  const { folder, workspace } = await commented()
  async function run(step, writes) {
    const turn = { spec: subjectNamed(workspace, spec).spec, step }
    const kept = regenerateGuard.beforeTurn(workspace, turn)
    writeFiles(folder, writes)
    await regenerateGuard.afterTurn(workspace, turn, kept)
  }
  await run('plan', { [`${spec}/plan.md`]: '# First' })
  expect((await revisions.status(workspace, { spec })).revision).toBeNull()
  await run('plan', { [`${spec}/plan.md`]: '# Second', [`${spec}/contracts/api.yaml`]: 'a: 1' })
  await revisions.undo(workspace, { spec })
  expect(readText(folder, `${spec}/plan.md`)).toBe('# First')
  expect(existsSync(join(folder, spec, 'contracts/api.yaml'))).toBe(false)
})

test('an agent cannot keep its own revision', async () => {
  const { folder, workspace, revise } = await commented()
  await revise({ [FILE]: REVISED })
  vi.stubEnv('SPECDESK_STEP', 'refine')
  await expect(revisions.keep(workspace, { spec })).rejects.toThrow('Only a person').finally(vi.unstubAllEnvs)
  expect(recordOf(folder, spec).reviewComments[0].status).toBe('pending')
})
