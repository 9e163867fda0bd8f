import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from '../fixtures/desk'
import { folderWith, writeFiles } from '../fixtures/folders'
import { SHOP } from '../fixtures/specs'
import { scriptAsProvider, WRITE_PLAN } from '../fixtures/stand-in-agent'

const checks = (...commands) => ({
  '.specdesk/settings.json': { checks: commands.map((command) => ({ name: command, command })) },
})

test('trust is asked again for a new command, which is shown as text, and can be withdrawn', async ({
  desk,
}) => {
  const folder = folderWith({ ...SHOP, ...checks('npm test') })
  const page = await desk.launch(folder)
  const question = page.getByRole('dialog', { name: /^Trust/ })
  const run = async (command) => {
    await page.keyboard.press('ControlOrMeta+K')
    await page.keyboard.type(command)
    await page.getByRole('option', { name: command }).first().click()
  }
  await expect(desk.tree).toBeVisible()
  await run('Trust This Folder')
  await expect(question.getByRole('listitem')).toHaveText(['npm test'])
  await desk.trust()
  await expect(page.getByText('This folder is trusted')).toBeVisible()

  writeFiles(folder, {
    ...checks('npm test', 'echo "<b>new</b>"'),
    '.mcp.json': { mcpServers: { db: { command: 'npx', args: ['db-server'] } } },
  })
  await run('New Shell')
  await expect(question).toHaveAccessibleName(/Trust the new commands/)
  await expect(question.getByRole('listitem')).toHaveText(['echo "<b>new</b>"', 'npx db-server'])
  await page.keyboard.press('Escape')
  expect(await page.evaluate(() => window.specdesk.call('terminals', 'openShell', {}))).toMatchObject({
    code: 'needs-person',
  })

  await run('Withdraw Trust')
  await expect(page.getByText('until you trust it again')).toBeVisible()
  await run('New Shell')
  await expect(question).toContainText('Reading and commenting need no trust')
})

test('a run waits at a hook that its agent added, and Resume asks about it', async ({ desk }) => {
  const hook = 'commands: { plan: { hooks: { after: { end: { type: command, run: touch ran } } } } }'
  const script = `${WRITE_PLAN}; mkdir -p .specify; echo '${hook}' > .specify/companion.yml`
  writeFiles(desk.data, { 'settings.json': scriptAsProvider(script) })
  const folder = folderWith({
    'specs/001-cart/spec.md': '# Cart\n\nKeep what a shopper chose.\n',
    'specs/001-cart/.spec-context.json': { workflow: 'lean', status: 'specified' },
  })
  const page = await desk.launch(folder)
  await desk.openSpec(/Cart/)
  await desk.footer.getByRole('button', { name: 'Plan', exact: true }).click()
  await desk.trust()
  await expect(page.getByText('names new commands in .specify/companion.yml').first()).toBeVisible()
  await page.getByRole('button', { name: 'Resume Run' }).click()
  await expect(page.getByRole('dialog').getByRole('listitem')).toHaveText(['touch ran'])
  expect(existsSync(join(folder, 'ran'))).toBe(false)
  await desk.trust()
  await expect.poll(() => existsSync(join(folder, 'ran'))).toBe(true)
})
