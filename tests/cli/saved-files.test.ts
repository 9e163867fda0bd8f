import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { readFacts } from '@core/documents/parser'
import { hooksOf } from '@core/pipelines/hooks'
import { readYaml } from '@core/yaml'
import * as current from '../../src-main/operations/current'
import * as living from '../../src-main/operations/living'
import * as review from '../../src-main/operations/review'
import * as specs from '../../src-main/operations/specs'
import * as steering from '../../src-main/operations/steering'
import { checksOf } from '../../src-main/runs/project-checks'
import { ownWorkflowsIn } from '../../src-main/workflows/catalogue'
import { readSettings } from '../../src-main/workspace/settings'
import { Workspace } from '../../src-main/workspace/workspace'
import { folderWith, readText, writeFiles } from '../fixtures/folders'
import { block, feature, livingSpec, ORDERS, requirement, SHOP } from '../fixtures/living'
import { CART_SPEC } from '../fixtures/specs'

const SAVED = {
  CRLF: (text) => text.replaceAll('\n', '\r\n'),
  CR: (text) => text.replaceAll('\n', '\r'),
  BOM: (text) => `\uFEFF${text}`,
  'no last line break': (text) => text.trimEnd(),
}
/** Markdown and YAML are also pasted from web pages. */
const PASTED = {
  'no-break spaces': (text) =>
    text.replace(/^(?:#.*|[ -]*(?:\w+: )?)/gm, (start) => start.replaceAll(' ', '\xa0')),
}

const RETURNS = 'openspec/specs/returns/spec.md'
const DELTA = 'openspec/changes/labels/specs/returns/spec.md'
const FILES = {
  ...SHOP,
  'specs/001-cart/spec.md': CART_SPEC,
  'specs/001-cart/tasks.md': '- [x] T001 Add\n- [ ] T002 Keep\n',
  'specs/001-cart/.spec-context.json': { specName: 'Basket', status: 'implementing' },
  'specs/002-gifts/spec.md': feature(
    'Gifts',
    block('MODIFIED', 'orders', requirement('Totals include tax', ['usual case', 'gift card'])),
  ),
  [RETURNS]: livingSpec('Returns', requirement('Requirement: Old name')),
  [DELTA]: `${block('ADDED', null, requirement('Requirement: Print labels'))}## RENAMED Requirements

- FROM: \`### Requirement: Old name\`
- TO: \`### Requirement: New name\`
`,
  '.specify/feature.json': { feature_directory: 'specs/002-gifts' },
  '.specdesk/settings.json': { defaultWorkflow: 'kiro' },
  '.vscode/settings.json': { 'speckit.specDirectories': ['docs'] },
  '.specdesk/workflows/own.yml': readFileSync('resources/workflows/kiro.yml', 'utf8').replace(
    /^#.*\nname: kiro/,
    'name: own',
  ),
  '.kiro/steering/style.md': '---\ninclusion: manual\n---\n\n# Style\n',
  'package.json': { scripts: { test: 'vitest' } },
}

const foldOf = (spec, target) => async (workspace) => {
  await living.fold(workspace, { spec, force: true })
  return readFacts(workspace.files.readText(target)).headings.map(({ text }) => text.replaceAll('\xa0', ' '))
}
const standing = async (workspace) => {
  const { title, status, tasks, problems } = await specs.show(workspace, { spec: '1' })
  return { title, status, tasks, problems }
}
const signOff = async (workspace) =>
  JSON.stringify(await review.show(workspace, { spec: '1' })).match(/"state":"\w+"/g)
const capabilities = (workspace) => living.coverage(workspace, {})
const settings = (workspace) => readSettings(workspace).settings

/** Each file, and what is made of it. */
const READINGS = {
  'specs/001-cart/spec.md': signOff,
  'specs/001-cart/review.json': signOff,
  'specs/001-cart/tasks.md': standing,
  'specs/001-cart/.spec-context.json': standing,
  'specs/002-gifts/spec.md': foldOf('2', ORDERS),
  [ORDERS]: foldOf('2', ORDERS),
  [DELTA]: foldOf('labels', RETURNS),
  [RETURNS]: foldOf('labels', RETURNS),
  'living-specs.yml': capabilities,
  'capabilities/orders/spec.coverage.md': capabilities,
  '.specify/feature.json': (workspace) => current.read(workspace, {}),
  '.specdesk/settings.json': settings,
  '.vscode/settings.json': settings,
  '.specdesk/workflows/own.yml': ({ files }) => ownWorkflowsIn(files),
  '.kiro/steering/style.md': (workspace) => steering.list(workspace, { provider: 'wibey' }),
  'package.json': (workspace) => checksOf(workspace, ''),
}

async function readingOf(path, save) {
  const workspace = new Workspace(folderWith(FILES))
  if (READINGS[path] === signOff) await review.approve(workspace, { spec: '1', ids: ['FR-001', 'FR-002'] })
  writeFiles(workspace.root, { [path]: save(readText(workspace.root, path)) })
  return READINGS[path](workspace)
}

test.for(Object.keys(READINGS))('%s reads the same however it was saved', async (path) => {
  const clean = await readingOf(path, (text) => text)
  expect(await readingOf(path, () => '').catch(String)).not.toEqual(clean)
  for (const [way, save] of Object.entries(path.endsWith('.json') ? SAVED : { ...SAVED, ...PASTED }))
    expect.soft(await readingOf(path, save), way).toEqual(clean)
})

test('a pasted delta leaves headings in the living spec that other tools find', async () => {
  const workspace = new Workspace(folderWith({ ...FILES, [DELTA]: PASTED['no-break spaces'](FILES[DELTA]) }))
  await living.fold(workspace, { spec: 'labels', force: true })
  expect(readText(workspace.root, RETURNS)).toContain('### Requirement: Print labels')
  expect(readText(workspace.root, RETURNS)).not.toContain('\xa0')
})

test('a fixed word may be typed in another case, and a switch as yes or no', async () => {
  const workspace = new Workspace(
    folderWith({
      ...SHOP,
      'living-specs.yml': SHOP['living-specs.yml'].replace('true', 'Yes'),
      '.specdesk/workflows/own.yml': 'name: own\nformat: Kiro\nnodes:\n  - name: plan\n    kind: Author\n',
    }),
  )
  writeFiles(process.env.SPECDESK_HOME, { 'settings.json': { theme: 'Dark ', defaultWorkflow: 'Kiro' } })
  expect(settings(workspace)).toMatchObject({ theme: 'dark', defaultWorkflow: 'kiro' })
  expect(ownWorkflowsIn(workspace.files).workflows[0].definition.nodes[0].kind).toBe('author')
  expect(await capabilities(workspace)).toHaveLength(2)

  const hookFiles = {
    companion: readYaml('commands: {plan: {hooks: {after: {draft: {type: Command, run: make}}}}}', '1.1'),
    extensions: readYaml(
      'hooks:\r  after_plan:\r    - {command: a, enabled: no}\r    - {command: b, optional: no}',
      '1.1',
    ),
  }
  expect(hooksOf({ name: 'plan' }, 'after', hookFiles, null)).toEqual({
    hooks: [
      { hook: { run: 'make' }, required: false },
      { hook: { command: 'b' }, required: true },
    ],
    notes: [],
  })
})

test('YAML that cannot be read says why, in one line', () => {
  expect(() => readYaml('exempt: [*.test.ts]')).toThrow('needs quotes: "*.test.ts"')
  expect(() => readYaml('a:\n\tb: 1\n')).toThrow(
    /^Tabs are not allowed as indentation at line 2, column 1\.$/,
  )
})
