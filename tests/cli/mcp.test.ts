import { spawnSync } from 'node:child_process'
import { resolve } from 'node:path'
import { Client } from '@modelcontextprotocol/sdk/client/index.js'
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js'
import { expect, onTestFinished, test } from 'vitest'
import { sandboxProblem } from '../../src-main/red-check/sandbox'
import { scriptedAuthors, taxReply, totalTest, UNBUILT } from '../fixtures/acceptance'
import { specdeskJson } from '../fixtures/cli'
import { folderWith, readText, recordOf, stateOf, writeFiles } from '../fixtures/folders'
import { repoWith } from '../fixtures/git'
import { SHOP as LIVING } from '../fixtures/living'
import { CART_SPEC, SHOP } from '../fixtures/specs'

const BIN = resolve(import.meta.dirname, '../../bin/specdesk.js')

async function connect(folder) {
  const client = new Client({ name: 'test-agent', version: '1.0.0' })
  const env = { SPECDESK_HOME: process.env.SPECDESK_HOME }
  await client.connect(new StdioClientTransport({ command: 'node', args: [BIN, 'mcp'], cwd: folder, env }))
  onTestFinished(() => client.close())
  const call = async (name, input = {}) => {
    const { content, isError } = await client.callTool({ name, arguments: input })
    if (isError) throw new Error(content[0].text)
    return name === 'read_document' ? content[0].text : JSON.parse(content[0].text)
  }
  return { client, call }
}

test('an agent lists, reads, checks and searches the specs, which changes nothing', async () => {
  const folder = folderWith(SHOP)
  const before = stateOf(folder)
  const { call } = await connect(folder)
  expect(await call('list_specs')).toEqual(specdeskJson(folder, ['list']))
  expect((await call('show_spec', { spec: '001' })).requirements).toHaveLength(3)
  expect(await call('read_document', { spec: '001' })).toBe(CART_SPEC)
  expect(await call('check_specs', { spec: '001' })).toEqual(specdeskJson(folder, ['check', '001']))
  expect(await call('search_specs', { words: 'include tax' })).toMatchObject([
    { path: 'specs/001-cart/spec.md', line: 12 },
  ])
  expect(stateOf(folder)).toEqual(before)

  writeFiles(folder, { 'specs/001-cart/plan.md': '# Plan\n\nA walrus keeps the carts.\n' })
  await expect.poll(() => call('search_specs', { words: 'walrus' }), { timeout: 10_000 }).toHaveLength(1)
})

test('an agent answers a comment and records its work, under its own name', async () => {
  const folder = folderWith({ ...SHOP, 'specs/001-cart/tasks.md': '- [ ] T001 Add\n- [ ] T002 Keep\n' })
  specdeskJson(folder, ['comment', 'add', '001', '--file', 'spec.md', '--line', '5', 'Which items?'])
  const { call } = await connect(folder)
  const [{ id }] = await call('list_comments', { spec: '001' })
  await call('reply_to_comment', { spec: '001', id, text: 'Any in stock.' })
  await call('resolve_comment', { spec: '001', id })
  await call('record_work', {
    spec: '001',
    task: { id: 'T001' },
    notes: { decisions: ['Keep carts in SQLite'] },
  })

  const record = recordOf(folder, 'specs/001-cart')
  expect(record.reviewComments).toMatchObject([
    { status: 'applied', replies: [{ author: 'test-agent', text: 'Any in stock.' }] },
  ])
  expect(record.history.at(-1)).toMatchObject({ task: 'T001', by: 'ai' })
  expect(record.decisions).toEqual([{ decision: 'Keep carts in SQLite' }])
  expect(readText(folder, 'specs/001-cart/tasks.md')).toBe('- [x] T001 Add\n- [ ] T002 Keep\n')
})

test('an agent reads the sign-off, and the living requirements of a file', async () => {
  const folder = folderWith({ ...SHOP, ...LIVING })
  specdeskJson(folder, ['review', 'approve', '001', 'FR-001'])
  const { call } = await connect(folder)
  expect(JSON.stringify(await call('show_review', { spec: '001' }))).toMatch(
    /"FR-001".*"approved".*"FR-002".*"open"/,
  )
  const loaded = JSON.stringify(await call('load_living_specs', { files: ['src/orders/cart.ts'] }))
  expect(loaded).toContain('A cart MUST expire after one hour.')
  expect(loaded).not.toContain('refund')
})

test.skipIf(await sandboxProblem())(
  'an agent lists the tests, and learns only the count of those held out',
  async () => {
    const folder = repoWith(UNBUILT)
    const authors = scriptedAuthors()
    writeFiles(process.env.SPECDESK_HOME, { 'settings.json': authors.settings })
    const heldOut = { tests: [totalTest('unseen', 'US1-1', 500, 600)] }
    authors.answer({ A: taxReply(12), B: taxReply(12), 'held-out': heldOut })
    specdeskJson(folder, ['tests', '1', 'write', 'US1', '--held-out'])
    const { call } = await connect(folder)
    const { stories } = await call('list_tests', { spec: '001' })
    expect(stories).toMatchObject([
      { id: 'US1', state: 'written', tests: [{ path: 'test/tax.test.js' }], heldOut: { count: 1 } },
      { id: 'US2', state: 'none', tests: [] },
    ])
    expect(JSON.stringify(stories)).not.toMatch(/unseen|total\(500/)
  },
)

test('the manual names every tool', async () => {
  const { client } = await connect(folderWith())
  const named = [...readText('.', 'docs/mcp.md').matchAll(/^\| `(\w+)`/gm)].map(([, name]) => name)
  expect(named).toEqual((await client.listTools()).tools.map(({ name }) => name))
})

test('an agent files a bug for a person to run', async () => {
  const folder = folderWith(SHOP)
  const { call } = await connect(folder)
  const { path } = await call('create_spec', { description: 'Totals ignore the second item', bug: true })
  expect(recordOf(folder, path)).toMatchObject({ kind: 'bug', workflow: 'lean', status: 'draft' })
})

test('an agent cannot approve, pose as a person, set a status or read other files', async () => {
  const folder = folderWith({ ...SHOP, '.env': 'KEY=dummy' })
  const before = stateOf(folder)
  const { client, call } = await connect(folder)
  const { tools } = await client.listTools()
  expect(tools.filter(({ annotations }) => !annotations.readOnlyHint).map(({ name }) => name)).toEqual([
    'create_spec',
    'reply_to_comment',
    'resolve_comment',
    'record_work',
  ])
  await expect(call('approve', { spec: '001' })).rejects.toThrow('not found')
  await expect(
    call('record_work', { spec: '001', step: 'plan', event: 'finish', by: 'user' }),
  ).rejects.toThrow('by')
  await expect(call('record_work', { spec: '001', notes: { set: { status: 'completed' } } })).rejects.toThrow(
    'cannot be set',
  )
  await expect(call('read_document', { spec: '001', file: '../../.env' })).rejects.toThrow('.env')
  expect(stateOf(folder)).toEqual(before)
})

test('the server answers what it was asked, and ends with its input', () => {
  const params = { name: 'search_specs', arguments: { words: 'coupons' } }
  const input = `${JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'tools/call', params })}\n`
  const { status, stdout } = spawnSync('node', [BIN, '-C', folderWith(SHOP), 'mcp'], {
    input,
    encoding: 'utf8',
  })
  expect([status, JSON.parse(stdout).result.content[0].text]).toEqual([
    0,
    expect.stringContaining('003-coupons'),
  ])
})
