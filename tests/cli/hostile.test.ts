import { readdirSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { outcomeOf } from '@core/refusal'
import { areas } from '../../src-main/operations'
import { Workspace } from '../../src-main/workspace/workspace'
import { specdesk } from '../fixtures/cli'
import { folderWith, readText, stateOf, writeFiles } from '../fixtures/folders'
import { DEEP_JSON, ESCAPES, YAML_BOMBS } from '../fixtures/hostile'
import { CART_SPEC } from '../fixtures/specs'
import { scriptAsProvider, WRITE_PLAN } from '../fixtures/stand-in-agent'

const SPEC = 'specs/001-cart'
const RECORD = `${SPEC}/.spec-context.json`
const CART = { [`${SPEC}/spec.md`]: CART_SPEC, [RECORD]: { workflow: 'lean', status: 'specified' } }
const CONTROL = /(?![\n\t])\p{Cc}/u

/** What an operation gives or refuses with, as text. */
async function said(workspace, name, input = {}) {
  const [area, operation] = name.split('.')
  const call = (await areas[area]())[operation].bind(null, workspace, input)
  return JSON.stringify(await outcomeOf(call))
}

test.each(Object.entries(YAML_BOMBS))(
  'a YAML bomb of %s is refused in every file',
  async (_kind, [bomb, limit]) => {
    const paths = [
      'living-specs.yml',
      '.specdesk/workflows/own.yml',
      '.specify/companion.yml',
      '.specify/extensions.yml',
      '.specify/extensions/companion/extension.yml',
      'api/openspec/changes/add/.openspec.yaml',
    ]
    const folder = folderWith({
      ...CART,
      ...Object.fromEntries(paths.map((path) => [path, bomb])),
      'api/openspec/changes/add/proposal.md': '# Add\n',
      '.claude/agents/own.md': `---\n${bomb}\n---\n`,
      '.kiro/steering/own.md': `---\n${bomb}\n---\n`,
    })
    writeFiles(process.env.SPECDESK_HOME, { 'settings.json': scriptAsProvider(WRITE_PLAN) })
    const workspace = new Workspace(folder, { trusted: true })
    expect(await said(workspace, 'workflows.list')).toContain(limit)
    expect(await said(workspace, 'living.list')).toContain(limit)
    expect(await said(workspace, 'living.fold', { spec: 'add' })).toContain(limit)
    expect(await said(workspace, 'pipelines.start', { spec: '1', mode: 'step', step: 'plan' })).toContain(
      limit,
    )
    expect(await said(workspace, 'steering.list', { provider: 'claude' })).toContain('own')
    expect(await said(workspace, 'trust.review')).toContain('"commands":[]')
    await workspace.dispose()
  },
)

test('deep JSON and slow globs are named, and the rest still loads', async () => {
  const paths = [
    RECORD,
    'package.json',
    '.vscode/settings.json',
    '.specify/init-options.json',
    '.specify/feature.json',
    '.claude/settings.json',
    'opencode.json',
  ]
  const folder = folderWith({
    ...CART,
    ...Object.fromEntries(paths.map((path) => [path, DEEP_JSON])),
    '.specdesk/settings.json': { specDirectories: [`${'*a'.repeat(30)}b`] },
    [`${'a'.repeat(200)}/spec.md`]: '',
  })
  const workspace = new Workspace(folder)
  expect(await said(workspace, 'workspace.describe')).toMatch(/64 levels.*3 wildcards/)
  expect(await said(workspace, 'doctor.examine', { spec: '1' })).toMatch(
    /spec-context.json is nested more than 64/,
  )
  for (const name of ['steering.list', 'trust.review', 'addons.describe', 'creation.create'])
    expect(await said(workspace, name, { description: 'Add a wish list', provider: 'claude' }), name).toMatch(
      /^{"ok":true/,
    )
  await workspace.dispose()
  expect(specdesk(folder, ['list'])).toMatchObject({ status: 0, stdout: expect.stringContaining('001-cart') })
  expect(readText(folder, RECORD)).toBe(DEEP_JSON)
})

test('no link is read or written through, even one that leads to nothing yet', () => {
  const outside = folderWith({ 'plan.md': '# Private words\n', 'settings/.keep': '' })
  const folder = folderWith({ ...CART, [`${SPEC}/tasks.md`]: '- [ ] T001 Build\n' })
  const links = {
    [`${SPEC}/plan.md`]: 'plan.md',
    [`${SPEC}/.spec-context.events.jsonl`]: 'made',
    '.specdesk': 'settings',
    '.specify': 'made-too',
  }
  for (const [path, target] of Object.entries(links)) symlinkSync(join(outside, target), join(folder, path))
  const before = stateOf(outside)
  const appended = specdesk(folder, ['record', '001', '--task', 'T001', '--append'])
  expect(appended.stderr).toContain('leads outside the open folder')
  specdesk(folder, ['--trust', 'new', 'Add a wish list'])
  specdesk(folder, ['export', '001', '--out', join(folder, 'out.html')])
  expect(readText(folder, 'out.html')).not.toContain('Private words')
  expect(stateOf(outside)).toEqual(before)
})

test('escape sequences reach neither the terminal nor an agent', () => {
  const spec = `specs/002-${ESCAPES}`
  const folder = folderWith({
    [`${spec}/spec.md`]: `# A${ESCAPES}\n\n- **FR-001**: It MUST be quick${ESCAPES}. [NEEDS CLARIFICATION: ${ESCAPES}]\n`,
    [`${spec}/.spec-context.json`]: { workflow: 'lean', status: 'specified', specName: ESCAPES },
    '.specdesk/settings.json': { defaultWorkflow: ESCAPES },
  })
  const prompts = folderWith()
  writeFiles(process.env.SPECDESK_HOME, {
    'settings.json': scriptAsProvider(`printf %s "$1" | tee '${prompts}'/$SPECDESK_STEP`),
  })
  for (const args of [
    ['comment', 'add', '002', '--file', 'spec.md', '--line', '1', `Reword${ESCAPES} it`],
    ['comment', 'list', '002'],
    ['--json', 'show', '002'],
    ['check'],
    ['--trust', 'refine', '002'],
    ['new', 'Refused for its workflow'],
    ['new', '--workflow', 'lean', `Add${ESCAPES} a list`],
    ['run', '003', '--step', 'specify'],
  ]) {
    const { stdout, stderr } = specdesk(folder, args)
    expect(stdout + stderr, args.join(' ')).not.toMatch(CONTROL)
  }
  const sent = readdirSync(prompts).map((step) => readText(prompts, step))
  expect(sent).toEqual([expect.stringContaining('Reword'), expect.any(String)])
  expect(sent.join()).not.toMatch(CONTROL)
})

test('too many workflows, nodes or words are refused by name', async () => {
  const workflow = (name, count) => ({
    name,
    nodes: Array.from({ length: count }, (_, at) => ({ name: `n${at}`, kind: 'author' })),
  })
  const files = Array.from({ length: 101 }, (_, at) => [
    `.specdesk/workflows/w${at}.yml`,
    workflow(`w${at}`, at ? 1 : 51),
  ])
  const settings = { customCommands: Array(101).fill('plan') }
  const workspace = new Workspace(
    folderWith({ ...CART, ...Object.fromEntries(files), '.specdesk/settings.json': settings }),
  )
  expect(await said(workspace, 'workflows.list')).toMatch(/w0.yml is ignored.*50.*Only the first 100 files/)
  expect(await said(workspace, 'workspace.describe')).toContain('Give 100 at most')
  const words = 'a'.repeat(20_001)
  expect(
    await said(workspace, 'comments.add', { spec: '1', file: 'spec.md', line: 1, text: words }),
  ).toContain('20,000')
  expect(await said(workspace, 'creation.create', { description: words })).toContain('20,000')
  await workspace.dispose()
})
