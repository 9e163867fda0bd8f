import { existsSync, readdirSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from '../fixtures/desk'
import { folderWith, readText, stateOf, writeFiles } from '../fixtures/folders'
import { scriptAsProvider } from '../fixtures/stand-in-agent'

const SECRET = 'dummy-secret-123'

async function openSteering(desk, folder) {
  writeFiles(desk.data, { 'settings.json': { aiProvider: 'claude' } })
  const page = await desk.launch(folder)
  await page.getByRole('button', { name: 'Steering', exact: true }).click()
  const tree = page.getByRole('tree', { name: 'Steering' })
  return { page, tree, row: (name) => tree.getByRole('treeitem', { name }) }
}

test('the view lists what steers an agent, changes nothing and shows no secret', async ({ desk }) => {
  const folder = folderWith({
    'CLAUDE.md': '# Rules\n\nUse tabs.\n',
    '.claude/skills/broken/SKILL.md': '---\r\nname: [oops\r\n---\r\n',
    '.mcp.json': { mcpServers: { tracker: { command: 'tracker', env: { KEY: SECRET } } } },
    '.kiro/steering/tech.md': '\uFEFF---\r\ninclusion: manual\r\n---\r\n# Tech\r\n',
    '.specify/memory/constitution.md': '# [PROJECT_NAME] Constitution\n',
    '.specify/scripts/bash/common.sh': 'echo common\n',
    '.specify/companion.yml': 'commands: {}\n',
    '.specify/extensions/companion/extension.yml':
      'provides:\n  commands:\n    - { name: speckit.companion.resume, file: commands/resume.md }\n',
    '.specify/extensions/companion/commands/resume.md': 'Go on.\n',
    '.vscode/settings.json': {
      'speckit.customWorkflows': [{ name: 'own', steering: [{ path: 'docs/way.md', label: 'Our way' }] }],
    },
    'docs/way.md': '# Our way\n',
  })
  symlinkSync('../../.mcp.json', join(folder, '.kiro/steering/linked.md'))
  const before = stateOf(folder)
  const { page, tree, row } = await openSteering(desk, folder)
  await expect(tree.getByRole('treeitem', { level: 1 })).toHaveText([
    'Companion',
    'Claude Code',
    'Steering documents',
    'Spec Kit',
    'References',
  ])
  await expect(row('tech.md')).toContainText('Kiro · on request')
  await expect(row('Constitution')).toContainText('not filled in')

  for (const [group, leaf, words] of [
    ['Scripts', 'bash/common.sh', 'echo common'],
    ['Commands', 'resume', 'Go on.'],
    ['MCP servers', 'tracker', 'A local program'],
    [null, /^CLAUDE\.md/, 'Use tabs.'],
    [null, 'linked.md', 'only the names'],
  ]) {
    if (group) await row(group).click()
    await row(leaf).click()
    await expect(page.getByRole('main')).toContainText(words)
    expect(await page.content()).not.toContain(SECRET)
  }
  await row('Skills').click()
  await expect(row('broken').getByRole('img', { name: /not valid YAML/ })).toBeVisible()
  expect(stateOf(folder)).toEqual(before)
})

test("the user's rule file is created and edited, and the rest of their home stays out of reach", async ({
  desk,
}) => {
  writeFiles(desk.home, { 'diary.md': SECRET, '.claude/settings.json': { env: { KEY: SECRET } } })
  const { page, row } = await openSteering(desk, folderWith({ 'CLAUDE.md': '# Rules\n' }))
  await row('Create CLAUDE.md').click()
  await expect(desk.article).toContainText('Rules for all my projects')
  await page.getByRole('button', { name: 'Edit', exact: true }).click()
  await page.getByRole('textbox', { name: 'Source of CLAUDE.md' }).fill('# Mine\n\nBe brief.\n')
  await page.getByRole('button', { name: 'Save', exact: true }).click()
  await expect(desk.article).toContainText('Be brief.')
  expect(readText(desk.home, '.claude/CLAUDE.md')).toBe('# Mine\n\nBe brief.\n')

  for (const path of ['diary.md', '.claude/../diary.md', '.claude/settings.json']) {
    const outcome = await page.evaluate((path) => window.specdesk.call('userFiles', 'source', { path }), path)
    expect(outcome.ok).toBe(false)
  }
})

test('a steering document is created, never over another, and deleted with a copy kept', async ({ desk }) => {
  const folder = folderWith({ '.claude/rules/style.md': '# Style\n', 'AGENTS.md': '# Ours\n' })
  const { page, row } = await openSteering(desk, folder)
  await row('Create CLAUDE.md').first().click()
  await expect(desk.article).toContainText('@AGENTS.md')
  await page.getByRole('button', { name: 'New steering document' }).click()
  for (const name of ['Style', 'API rules']) {
    await page.getByRole('textbox', { name: 'Name' }).fill(name)
    await page.getByRole('button', { name: 'Create Empty' }).click()
    if (name === 'Style') await expect(page.getByRole('alert')).toContainText('exists already')
  }
  await expect(row('api-rules.md')).toHaveAttribute('aria-selected', 'true')

  await row('style.md').click({ button: 'right' })
  await page.getByRole('menuitem', { name: 'Delete…' }).click()
  await page.getByRole('button', { name: 'Delete', exact: true }).click()
  await expect(row('style.md')).toBeHidden()
  expect(existsSync(join(folder, '.claude/rules/style.md'))).toBe(false)
  const [copy] = readdirSync(join(desk.data, 'state/deleted-steering'))
  expect(readText(desk.data, `state/deleted-steering/${copy}`)).toBe('# Style\n')
})

test('an agent writes a new steering document', async ({ desk }) => {
  const script = `case "$1" in *'Name every test'*) printf '# Testing\\n\\nName them well.\\n' > .kiro/steering/testing.md ;; esac`
  writeFiles(desk.data, { 'settings.json': scriptAsProvider(script) })
  const page = await desk.launch(folderWith())
  await page.getByRole('button', { name: 'Steering', exact: true }).click()
  await page.getByRole('button', { name: 'New steering document' }).click()
  await page.getByRole('textbox', { name: 'Name' }).fill('Testing')
  await page.getByRole('textbox', { name: 'What it should cover' }).fill('Name every test')
  await page.getByRole('button', { name: /^Write It/ }).click()
  await desk.trust()
  await expect(desk.article).toContainText('Name them well.')
})
