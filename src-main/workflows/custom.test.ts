import { expect, test } from 'vitest'
import { describeSpec } from '@core/specs/describe'
import { nextActionOf } from '@core/workflows/actions'
import { copyOf, NODES_TO_ADD } from '@core/workflows/building'
import { folderWith, readText, recordOf } from '@tests/fixtures/folders'
import { create } from '../operations/creation'
import { list, ofSpec, preview, save } from '../operations/workflows'
import { stepTurn } from '../runs/step-turn'
import { signOffGate } from '../sign-off/gate'
import { discoverSpecs } from '../workspace/discovery'
import { specNamed } from '../workspace/specs'
import { Workspace } from '../workspace/workspace'
import { definitionNamed } from './catalogue'

const SPEC = 'specs/001-tax'
const OURS = {
  name: 'ours',
  steps: [
    { name: 'brief', command: '/team.brief', model: 'opus', effort: '$(x)' },
    { name: 'discuss', command: 'team.discuss', actionOnly: true },
    { name: 'tickets', label: 'Cut tickets', command: 'team.tickets', subDir: 'Tickets/' },
    { name: 'build', command: 'team.build', actionOnly: true },
    { name: 'ship', command: 'team.ship', actionOnly: true },
  ],
  commands: [{ name: 'lint', command: '/team.lint', step: 'brief' }],
  steering: [{ path: 'specs/house-rules' }],
  checkpoints: [{ id: 'pr', prTitleTemplate: 'feat: ${featureName}' }, { id: 'commit' }],
}

const open = (files, settings = {}) =>
  new Workspace(
    folderWith({ '.specdesk/settings.json': { customWorkflows: [OURS], ...settings }, ...files }),
    { trusted: true },
  )
const entry = (step, kind, more = {}) => ({
  step,
  kind,
  by: 'extension',
  at: '2027-01-01T00:00:00Z',
  ...more,
})

test.each([
  [[], [], 'Brief'],
  [['brief.md'], [], 'Discuss'],
  [['brief.md'], [entry('brief', 'start')], 'Brief'],
  [['brief.md'], [entry('discuss', 'complete')], 'Cut tickets'],
  [['brief.md', 'Tickets/one.md'], [], 'Build'],
  [['Brief.MD'], [entry('build', 'complete')], 'Ship'],
  [['brief.md'], [entry('ship', 'complete')], undefined],
  [
    ['brief.md', 'tickets.md'],
    [entry('ship', 'complete'), entry('specify', 'complete', { by: 'user', status: 'specified' })],
    'Discuss',
  ],
])('with %j and the history %j, the next step is %s', (documents, history, label) => {
  const workspace = open({
    [`${SPEC}/.spec-context.json`]: { workflow: 'ours', status: 'draft', history },
    ...Object.fromEntries(documents.map((file) => [`${SPEC}/${file}`, '# Tax\n'])),
  })
  const { forward, closings } = nextActionOf(describeSpec(specNamed(workspace, SPEC)), undefined)
  expect(forward?.label).toBe(label)
  expect(closings.includes('complete')).toBe(label === undefined)
})

test('a default takes the unrecorded specs that are written its way, and references are no specs', () => {
  const files = {
    [`${SPEC}/brief.md`]: '# A',
    'specs/002-b/spec.md': '# B',
    'specs/house-rules/spec.md': '# C',
  }
  const workspace = open(files, { defaultWorkflow: 'ours' })
  expect(
    discoverSpecs(workspace.files).map(({ path }) => specNamed(workspace, path).format.workflow.name),
  ).toEqual(['ours', 'speckit'])
})

test.each([
  [{}, {}, 'lean'],
  [{ '.specify/x': '' }, {}, 'speckit'],
  [{ '.specify/extensions/companion/extension.yml': '' }, {}, 'companion'],
  [{ 'openspec/config.yaml': '' }, {}, 'openspec'],
  [{ '.kiro/steering/tech.md': '' }, {}, 'kiro'],
  [{ '.specify/x': '' }, { defaultWorkflow: 'ours' }, 'ours'],
])('a new spec in %j with %j is recorded as %s', async (files, settings, workflow) => {
  const workspace = open(files, settings)
  const { path } = await create(workspace, { description: 'Tax' })
  expect(recordOf(workspace.root, path).workflow).toBe(workflow)
  expect(await ofSpec(workspace, { spec: path })).toMatchObject({ name: workflow, note: null })
})

test('companion falls back to the stock command, and says so', async () => {
  const workspace = open({ '.specify/x': '', '.claude/skills/speckit-plan/SKILL.md': '' })
  const { path, note } = await create(workspace, { description: 'Tax', workflow: 'companion' })
  expect(note).toContain('not installed')
  const definition = definitionNamed(workspace.files, 'companion')
  const { text } = await preview(workspace, { definition, node: 'plan', spec: path })
  expect(text).toMatch(/^\/speckit-plan specs\/001-tax\n/)
})

test('the settings become a definition and commands, and a bad entry is named', async () => {
  const workspace = open(
    { [`${SPEC}/.spec-context.json`]: { workflow: 'ours' } },
    {
      customWorkflows: [
        OURS,
        { name: 'Bad Name' },
        { name: 'speckit' },
        { name: 'old', 'step-plan': 'my.plan' },
      ],
      customCommands: ['review', {}, { title: 'Cost', command: '/cost ${specDir} --eur', step: 'spec' }],
      'review.required': true,
    },
  )
  const { workflows, problems } = await list(workspace, {})
  expect(problems.join('\n')).toMatch(/"Bad Name".*\n.*"speckit".*\nCommand 2/)
  const [ours, old] = workflows.slice(-2).map(({ definition }) => definition)
  expect(ours.nodes[0].models).toEqual({ claude: { model: 'opus' } })
  expect(ours.nodes.slice(4, 6)).toMatchObject([{ action: 'commit' }, { title: 'feat: {{title}}' }])
  expect(old.nodes[1]).toMatchObject({ file: 'plan.md', commands: ['my.plan'] })
  expect((await ofSpec(workspace, { spec: SPEC })).commands.map(({ text, on }) => [text, on])).toEqual([
    [`/team.lint ${SPEC}`, 'brief'],
    [`/speckit.review ${SPEC}`, null],
    [`/cost ${SPEC} --eur`, 'specify'],
  ])
  const build = stepTurn(workspace, specNamed(workspace, SPEC), 'build')
  await expect(signOffGate.beforeTurn(workspace, build, new AbortController().signal)).rejects.toThrow()
})

test('every built-in step and every node on offer has a whole prompt', async () => {
  const workspace = open({})
  const lean = definitionNamed(workspace.files, 'lean')
  const plain = ['speckit', 'openspec', 'kiro'].map((name) => definitionNamed(workspace.files, name))
  for (const definition of [...plain, lean, { ...lean, nodes: NODES_TO_ADD }])
    for (const { name } of definition.nodes.filter(({ kind }) => kind === 'author'))
      expect((await preview(workspace, { definition, node: name })).text).not.toContain('{{')
  const textOf = async (definition) => (await preview(workspace, { definition, node: 'specify' })).text
  expect(await textOf(copyOf(lean, true, []))).toBe(await textOf(lean))
})

test('saving keeps comments, and replaces no other workflow', async () => {
  const path = '.specdesk/workflows/short.yaml'
  const text =
    '# Ours.\r\nname: short\r\nnodes:\r\n  - name: a\r\n    kind: author # Writes.\r\n    prompt: One\r\n'
  const workspace = open({ [path]: text })
  const definition = { name: 'short', nodes: [{ name: 'a', kind: 'author', prompt: 'Two' }] }
  await expect(save(workspace, { definition })).rejects.toThrow('already a workflow')
  await save(workspace, { definition, replacing: true })
  expect(readText(workspace.root, path)).toBe(text.replace('One', 'Two'))
})
