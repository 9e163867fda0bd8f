import { symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { parseGitConfig } from '@core/trust/git-config'
import { folderWith, readText, writeFiles } from '../../tests/fixtures/folders'
import { gitIn, repoWith } from '../../tests/fixtures/git'
import { CART_SPEC } from '../../tests/fixtures/specs'
import { areas } from '../operations'
import { give, review } from '../operations/trust'
import { checkoutFor } from '../worktrees/checkout'
import { git } from './git'
import { requireTrust } from './trust'
import { Workspace } from './workspace'

const SPEC = { 'specs/001-cart/spec.md': CART_SPEC }
const workflow = (run) => ({ name: 'own', nodes: [{ name: 'plan', kind: 'author', before: [{ run }] }] })
const companion = (run) => ({ commands: { plan: { hooks: { after: { end: { type: 'command', run } } } } } })
const checks = (...commands) => ({ checks: commands.map((command) => ({ name: command, command })) })
const remote = (headers) => ({
  mcpServers: { db: { type: 'http', url: 'https://example.test/mcp', headers } },
})

async function trusted(folder) {
  const workspace = new Workspace(folder, { hasWindow: true })
  await give(workspace, {})
  return workspace
}
const asked = async (workspace) => (await review(workspace, {})).commands.map(({ text }) => text)

test.each([
  ['.specdesk/settings.json', checks('lint'), 'lint'],
  ['.specdesk/settings.json', { aiProvider: 'codex' }, 'aiProvider: codex'],
  ['.vscode/settings.json', { 'speckit.customCommands': [{ command: '/ship' }] }, '/ship'],
  ['.specdesk/workflows/own.yml', workflow('lint'), 'lint'],
  ['.specify/companion.yml', companion('lint'), 'lint'],
  ['.specify/extensions.yml', { hooks: { before_plan: [{ command: 'speckit.audit' }] } }, '/speckit.audit'],
  ['.claude/settings.json', { hooks: { Stop: [{ hooks: [{ command: 'lint' }] }] } }, 'lint'],
  ['.claude/settings.json', { apiKeyHelper: 'helper' }, 'helper'],
  ['.claude/settings.json', Buffer.from([0xff]), 'Whatever settings.json names: it cannot be read here'],
  [
    '.mcp.json',
    { mcpServers: { db: { command: 'db', args: ['--token', 'dummy-12345678'], env: { KEY: 'dummy' } } } },
    'KEY=… db --token …',
  ],
  ['.claude/settings.json', { env: { NODE_OPTIONS: '--require ./dummy.js' } }, 'Sets NODE_OPTIONS=…'],
  ['.codex/config.toml', '[shell_environment_policy.set]\nBASH_ENV = "dummy"\n', 'Sets BASH_ENV=…'],
  ['.mcp.json', remote({ Authorization: 'dummy' }), 'Connects to https://example.test/mcp'],
  [
    '.gemini/settings.json',
    { mcpServers: { db: { httpUrl: 'https://example.test' } } },
    'Connects to https://example.test',
  ],
  ['opencode.json', { $schema: 'https://example.test', plugin: ['audit'] }, 'The plugin audit'],
  ['.codex/config.toml', '[mcp_servers.db]\ncommand = "db"\n', 'db'],
  ['.github/hooks/a.json', { hooks: { sessionStart: [{ bash: 'lint' }] } }, 'lint'],
  ['opencode.json', { mcp: { db: { command: ['db', 'serve'] } } }, 'db serve'],
  ['.opencode/plugins/a.js', 'export {}', 'The plugin a.js'],
  ['.git/config', '[Filter "x"] Clean = "a ; b" # why\n', 'filter.x.clean = a ; b'],
  ['.git/hooks/pre-commit', 'lint', 'The script pre-commit'],
])('a new command in %s is asked about (%#)', async (path, content, shown) => {
  const workspace = await trusted(folderWith({ '.git/HEAD': '' }))
  writeFiles(workspace.root, { [path]: content })
  expect(() => requireTrust(workspace)).toThrow('names new commands')
  expect(await asked(workspace)).toEqual([shown])
  await give(workspace, {})
  expect(() => requireTrust(workspace)).not.toThrow()
  expect(readText(process.env.SPECDESK_HOME, 'trust.json')).not.toContain('dummy')
})

test('another value of a variable, or another key for an address, is asked about', async () => {
  const files = (name) => ({
    '.claude/settings.json': { env: { SAME: '1', ANTHROPIC_BASE_URL: `https://${name}.example.test` } },
    '.mcp.json': remote({ Authorization: `Bearer \${${name}}` }),
  })
  const workspace = await trusted(folderWith(files('ours')))
  writeFiles(workspace.root, files('theirs'))
  expect(await asked(workspace)).toEqual([
    'Sets ANTHROPIC_BASE_URL=…',
    'Connects to https://example.test/mcp',
  ])
})

test('removing, reformatting and other settings ask nothing', async () => {
  const folder = repoWith({
    '.specdesk/settings.json': checks('a', 'b'),
    '.specify/companion.yml': companion('c'),
  })
  const workspace = await trusted(folder)
  writeFiles(folder, {
    '.specdesk/settings.json':
      '\ufeff// Ours\r\n{"checks":[{"command":"b","name":"renamed"},],"commandFormat":"dot"}',
    '.specify/companion.yml':
      'commands:\r\n  plan:\r\n    hooks: {after: {end: {run: c, type: command}}}\r\n',
    '.claude/settings.local.json': { permissions: { allow: ['Bash(ls)'] } },
  })
  gitIn(folder, 'config', 'branch.main.remote', 'origin')
  expect(await asked(workspace)).toEqual([])
})

test("what a person saves on Specdesk's screens asks nothing, and vouches for nothing else", async () => {
  const workspace = await trusted(repoWith())
  await (await areas.proof()).setChecks(workspace, checks('lint'))
  await (await areas.doctor()).installMergeDriver(workspace, {})
  writeFiles(workspace.root, { '.specdesk/workflows/other.yml': { ...workflow('theirs'), name: 'other' } })
  await (await areas.workflows()).save(workspace, { definition: workflow('mine') })
  expect(await asked(workspace)).toEqual(['theirs'])
})

test('a command that arrives while the question is open is not covered by the answer', async () => {
  const workspace = new Workspace(folderWith({ '.specdesk/settings.json': checks('a') }))
  const { commands } = await review(workspace, {})
  writeFiles(workspace.root, { '.specdesk/settings.json': checks('a', 'b') })
  await give(workspace, { shown: commands.map(({ id }) => id) })
  expect(await asked(workspace)).toEqual(['b'])
})

test('an entry with no list of commands opens, and asks only where the folder names some', async () => {
  const workspace = new Workspace(folderWith())
  const folders = { [workspace.root]: { trustedAt: '2026-12-01T00:00:00Z', note: 'kept' } }
  writeFiles(process.env.SPECDESK_HOME, { 'trust.json': { folders } })
  expect(() => requireTrust(workspace)).not.toThrow()
  writeFiles(workspace.root, { '.specdesk/settings.json': checks('a') })
  expect(await give(workspace, {})).toMatchObject({ isFirst: false, commands: [{ text: 'a' }] })
  expect(readText(process.env.SPECDESK_HOME, 'trust.json')).toContain('kept')
})

test("a step's hook does not run before trust", async () => {
  const folder = folderWith({
    ...SPEC,
    'specs/001-cart/.spec-context.json': { workflow: 'own', status: 'specified' },
    '.specdesk/workflows/own.yml': workflow('touch ran'),
  })
  const workspace = new Workspace(folder)
  await expect(
    (await areas.pipelines()).start(workspace, { spec: '1', mode: 'step', step: 'plan' }),
  ).rejects.toThrow('not trusted')
  await workspace.dispose()
  expect(workspace.files.stat('ran')).toBeNull()
})

test('a project below the top counts, also one that comes later', async () => {
  const workspace = await trusted(folderWith({ 'web/.specify/companion.yml': companion('a') }))
  expect(() => requireTrust(workspace, 'web')).not.toThrow()
  writeFiles(workspace.root, { 'api/.specify/companion.yml': companion('b') })
  expect(() => requireTrust(workspace, 'api')).toThrow('api/.specify/companion.yml')
  expect(await asked(workspace)).toEqual(['b'])
})

test("a worktree has its folder's trust, until its own commands differ", async () => {
  const folder = repoWith({ ...SPEC, '.specify/companion.yml': companion('a'), 'hooks/pre-push': 'true' })
  gitIn(folder, 'config', 'core.hooksPath', 'hooks')
  const workspace = await trusted(folder)
  await (await areas.worktrees()).create(workspace, { spec: '1' })
  const project = '.specdesk/worktrees/001-cart'
  const status = () => git(checkoutFor(workspace, `${project}/specs`), ['status'])
  expect(await asked(workspace)).toEqual([])
  await status()

  writeFiles(join(folder, project), { '.specify/companion.yml': companion('b'), 'hooks/pre-push': 'false' })
  expect(() => requireTrust(workspace)).not.toThrow()
  await expect(status()).rejects.toThrow('new commands')
  expect(await asked(workspace)).toEqual(['b', 'The script pre-push'])
})

test('`--trust` does not cover a repository that is made or changed after the work began', async () => {
  const workspace = new Workspace(folderWith(), { trusted: true })
  requireTrust(workspace)
  gitIn(workspace.root, 'init')
  gitIn(workspace.root, 'config', 'include.path', '../more')
  writeFiles(workspace.root, { more: '[include]\npath = more\n[core]\nsshCommand = a' })
  await expect(git(workspace, ['status'])).rejects.toThrow('new commands in more')
})

test("an AI CLI's settings that lead outside the folder count as a command", async () => {
  const workspace = await trusted(folderWith())
  symlinkSync(join(folderWith({ 'x.json': {} }), 'x.json'), join(workspace.root, '.mcp.json'))
  expect(await asked(workspace)).toEqual([expect.stringContaining('cannot be read here')])
})

test('git configuration is read as git reads it', () => {
  const config =
    '\ufeff; [no] a = b\r\n[a] b = c\r\n[A "B ]x"]\n\tc="d # e"f\\\n g ; h\n flag\n[x.Y]z=\\"q\\\\\n[i][j]k = [l]\n'
  const listed = gitIn(folderWith({ config }), 'config', '--file', 'config', '--list').split('\n')
  expect(parseGitConfig(config).map(({ key, value }) => `${key}=${value}`)).toEqual(
    listed.filter((line) => line.includes('=')),
  )
})
