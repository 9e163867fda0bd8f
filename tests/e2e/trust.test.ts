import { expect, test } from '../fixtures/desk'
import { folderWith, writeFiles } from '../fixtures/folders'
import { SHOP } from '../fixtures/specs'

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
