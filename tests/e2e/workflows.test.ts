import { expect, test } from '../fixtures/desk'
import { folderWith, readText, writeFiles } from '../fixtures/folders'
import { openForm } from '../fixtures/new-spec'
import { scriptAsProvider } from '../fixtures/stand-in-agent'

const SPEC = 'specs/001-tax'

test('a workflow is built from a built-in one, saved, and offered for new specs', async ({ desk }) => {
  const folder = folderWith({ '.specdesk/workflows/bad.yml': 'name: bad\n' })
  await desk.launch(folder)
  const { page } = desk
  await page.getByRole('button', { name: 'Workflow Builder' }).click()
  await expect(page.getByRole('alert')).toContainText('bad.yml is ignored')
  const nodes = page.getByRole('list', { name: 'Nodes' })

  await nodes.getByRole('button', { name: /^Implement/ }).click()
  for (const name of [/^Review/, /^Simplify/, /^Open a pull request/]) {
    await page.getByRole('button', { name: 'Add Node' }).click()
    await page.getByRole('menuitem', { name }).click()
  }
  await nodes.getByRole('button', { name: /^Route by size/ }).click()
  await page.getByRole('button', { name: 'Remove Node' }).click()
  await nodes.getByRole('button', { name: /^Simplify/ }).click()
  await page.keyboard.press('Alt+ArrowUp')
  await page.getByRole('textbox', { name: 'Prompt', exact: true }).fill('Tidy {{spec}}.')
  await expect(page.getByRole('region', { name: 'Exact prompt' })).toContainText('Tidy specs/example.')
  await page.getByRole('button', { name: 'Add a Hook after' }).click()
  await page.getByRole('button', { name: 'Save' }).click()
  await expect(page.getByText('Simplify, hook 1 after it: It is empty.', { exact: true })).toBeVisible()
  await page.getByRole('textbox', { name: 'Hook', exact: true }).fill('npm run lint')
  await page.getByRole('button', { name: 'Save' }).click()

  await expect(page.getByRole('combobox', { name: 'Workflow' })).toHaveValue('our-lean')
  const saved = readText(folder, '.specdesk/workflows/our-lean.yml')
  expect(saved).toMatch(
    /implement.*simplify.*Tidy.*- run: npm run lint.*code-review.*pull-request.*mark-complete/s,
  )
  expect(saved).not.toContain('action: route')
  const { dialog } = await openForm(page)
  await expect(dialog.getByLabel('Workflow')).toHaveValue('lean')
  await dialog.getByLabel('Workflow').selectOption('companion')
  await expect(dialog).toContainText('The Companion extension is not installed')
  await dialog.getByLabel('Workflow').selectOption('our-lean')
})

test('the sidebar, rail and footer follow a custom workflow as it changes', async ({ desk }) => {
  const workflow = (label) => ({
    '.specdesk/workflows/ours.yml': `name: ours
buttons: [{ label: Estimate, command: /estimate, node: brief }]
nodes:
  - { name: brief, kind: author, file: brief.md, prompt: Brief }
  - { name: discuss, kind: investigate, prompt: Discuss }
  - { name: tickets, kind: author, label: ${label}, file: tickets.md, prompt: Cut }
`,
  })
  const folder = folderWith({
    ...workflow('Tickets'),
    '.specdesk/settings.json': { defaultWorkflow: 'ours' },
    [`${SPEC}/brief.md`]: '# Sales tax\n\nCharge it by region.\n',
  })
  writeFiles(desk.data, { 'settings.json': scriptAsProvider('printf %s "$1" > sent.txt') })
  await desk.launch(folder)
  await desk.openSpec(/Sales tax/)
  const rail = desk.page.getByRole('navigation', { name: 'Documents' })
  await expect(desk.footer).toContainText('Next: run Discuss')
  writeFiles(folder, workflow('Work items'))
  await expect(rail).toContainText('Work items')
  await desk.tree.press('ArrowRight')
  await expect(desk.tree).toContainText('Work items')

  await desk.footer.getByRole('button', { name: 'Estimate' }).click()
  await desk.trust()
  await expect(() => expect(readText(folder, 'sent.txt')).toBe(`/estimate ${SPEC}`)).toPass()
  await rail.getByRole('button', { name: /Discuss/ }).click()
  await expect(desk.article).toHaveAccessibleName('brief.md')
})

test("SpecKit Companion's settings give a picker, form buttons and a provider filter", async ({ desk }) => {
  const steps = [{ name: 'specify', command: 'draft', file: 'spec.md' }]
  const folder = folderWith({
    [`${SPEC}/spec.md`]: '# Sales tax\n',
    '.vscode/settings.json': {
      'speckit.customCommands': ['audit'],
      'speckit.customWorkflows': [
        {
          name: 'ours',
          steps,
          commands: [{ name: 'sketch', title: 'Sketch', command: '/sketch', step: 'specify' }],
        },
        { name: 'theirs', steps, supportedAiProviders: ['gemini'] },
      ],
    },
  })
  writeFiles(desk.data, { 'settings.json': scriptAsProvider('printf %s "$1" > sent.txt') })
  const page = await desk.launch(folder)
  await desk.openSpec(/Sales tax/)
  await page.keyboard.press('ControlOrMeta+K')
  await page.getByRole('option', { name: 'Run a Custom Command' }).click()
  await page.getByRole('dialog').getByRole('button', { name: /audit/i }).click()
  await desk.trust()
  await expect(() => expect(readText(folder, 'sent.txt')).toBe(`/speckit.audit ${SPEC}`)).toPass({
    timeout: 30_000,
  })

  const { dialog } = await openForm(page)
  await dialog.getByLabel('Workflow').selectOption('ours')
  await expect(dialog.getByLabel('Workflow')).not.toContainText(/theirs/i)
  await dialog.getByRole('textbox', { name: 'Describe the feature' }).fill('Gift cards')
  await dialog.getByRole('button', { name: 'Sketch' }).click()
  await expect(() => expect(readText(folder, 'sent.txt')).toMatch(/^\/sketch .*Gift cards/s)).toPass({
    timeout: 30_000,
  })
})

test('a node is dragged to another place', async ({ desk }) => {
  const page = await desk.launch(folderWith())
  await page.getByRole('button', { name: 'Workflow Builder' }).click()
  const nodes = page.getByRole('list', { name: 'Nodes' }).getByRole('button')
  await nodes.filter({ hasText: 'Route by size' }).dragTo(nodes.first())
  await expect(nodes.first()).toContainText('Route by size')
})
