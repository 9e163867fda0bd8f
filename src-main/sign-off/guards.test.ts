import { existsSync, renameSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { folderWith, readText, writeFiles } from '../../tests/fixtures/folders'
import { commitFiles, repoWith } from '../../tests/fixtures/git'
import { CART_SPEC, SHOP } from '../../tests/fixtures/specs'
import * as review from '../operations/review'
import { specNamed } from '../workspace/specs'
import { Workspace } from '../workspace/workspace'
import { signOffGate } from './gate'
import { signatureGuard } from './signature-guard'

const REVIEW = 'specs/001-cart/review.json'
const SETTLED = { ...SHOP, 'specs/001-cart/spec.md': CART_SPEC.replace(/\[NEEDS.*\]/, '50.') }

const open = (folder) => new Workspace(folder, { trusted: true })
const turnOf = (workspace, spec, step) => ({ spec: specNamed(workspace, spec), step })
const statesIn = async (workspace) =>
  (await review.show(workspace, { spec: '1' })).requirements.map(({ state }) => state)

async function beginTurn(workspace, spec = '1') {
  const turn = turnOf(workspace, spec, 'plan')
  const kept = await signatureGuard.beforeTurn(workspace, turn)
  return () => signatureGuard.afterTurn(workspace, turn, kept)
}

/** A review.json that approves everything, as an agent could write it. */
async function forgery() {
  const other = folderWith(SETTLED)
  await review.approve(open(other), { spec: '1' })
  return readText(other, REVIEW)
}

test("an agent's approvals are undone and reported, and a person's in the same turn stand", async () => {
  const workspace = open(folderWith(SETTLED))
  const forged = await forgery()
  const endTurn = await beginTurn(workspace)
  await review.approve(workspace, { spec: '1', ids: ['FR-001'] })
  writeFiles(workspace.root, { [REVIEW]: forged })
  await review.request(open(workspace.root), { spec: '1', id: 'FR-002', text: 'Longer.' })

  expect(await endTurn()).toContain(`${REVIEW} changed during the agent's turn`)
  expect(await statesIn(workspace)).toEqual(['approved', 'changes_requested', 'open'])
  await review.approve(workspace, { spec: '1', ids: ['FR-003'] })
  expect(await endTurn()).toBeNull()
})

test('a review that an agent made for another spec is deleted, and an overlapping turn does not bring it back', async () => {
  const workspace = open(folderWith(SETTLED))
  const endFirst = await beginTurn(workspace, '2')
  writeFiles(workspace.root, { [REVIEW]: await forgery() })
  const endSecond = await beginTurn(workspace)
  expect(await endFirst()).toContain('undone')
  expect(await endSecond()).toBeNull()
  expect(existsSync(join(workspace.root, REVIEW))).toBe(false)
})

test('a pulled review and a moved spec are let be', async () => {
  const workspace = open(repoWith(SETTLED))
  const endTurn = await beginTurn(workspace, '2')
  commitFiles(workspace.root, { [REVIEW]: await forgery() })
  expect(await endTurn()).toBeNull()

  const endNext = await beginTurn(workspace)
  renameSync(join(workspace.root, 'specs/001-cart'), join(workspace.root, 'specs/001-basket'))
  expect(await endNext()).toBeNull()
  expect(await statesIn(workspace)).toEqual(Array(3).fill('approved'))
})

test('with review.required, implement waits for a complete and committed sign-off', async () => {
  const workspace = open(repoWith({ ...SETTLED, '.specdesk/settings.json': { 'review.required': true } }))
  const start = (step) => signOffGate.beforeTurn(workspace, turnOf(workspace, '1', step))
  await start('plan')
  await expect(start('implement')).rejects.toMatchObject({
    code: 'needs-person',
    message: expect.stringContaining('FR-001, FR-002, FR-003 are not'),
  })
  await review.approve(workspace, { spec: '1' })
  await expect(start('implement')).rejects.toThrow('not committed')
  commitFiles(workspace.root, {})
  await start('implement')
  await review.edit(workspace, { spec: '1', id: 'FR-002', text: 'A cart MUST last.' })
  await expect(start('implement')).rejects.toThrow('FR-002 is not approved as now worded')
})

test('a folder cannot turn the gate off', async () => {
  writeFiles(process.env.SPECDESK_HOME, { 'settings.json': { review: { required: true } } })
  const workspace = open(folderWith({ ...SETTLED, '.specdesk/settings.json': { 'review.required': false } }))
  expect(await review.hold(workspace, { spec: '1' })).toContain('Implement waits')
})

test.each(['{ "review.required": true', '{ "review.required": "yes" }'])(
  'the slip in %s does not open the gate',
  async (text) => {
    const workspace = open(folderWith({ ...SETTLED, '.specdesk/settings.json': text }))
    expect(await review.hold(workspace, { spec: '1' })).toContain('.specdesk/settings.json is ignored')
  },
)

test("a slip in the editor's settings does not open the gate either", async () => {
  const workspace = open(
    folderWith({ ...SETTLED, '.vscode/settings.json': '{ "speckit.review.required": true' }),
  )
  expect(await review.hold(workspace, { spec: '1' })).toContain('.vscode/settings.json is ignored')
})

test('words that changed since the person saw them are not signed', async () => {
  const workspace = open(folderWith(SETTLED))
  const seen = { 'FR-001': '- **FR-001**: Something else.' }
  await expect(review.approve(workspace, { spec: '1', ids: ['FR-001'], seen })).rejects.toThrow(
    'reworded meanwhile',
  )
  expect(existsSync(join(workspace.root, REVIEW))).toBe(false)
})
