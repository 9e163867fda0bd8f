import { expect, test } from '../fixtures/desk'
import { folderWith, readText, writeFiles } from '../fixtures/folders'
import { SHOP } from '../fixtures/specs'

test('a setting applies at once, says where it comes from, and leaves the rest of its file alone', async ({
  desk,
}) => {
  writeFiles(desk.data, { 'settings.json': '{\r\n  // Mine\r\n  "retired": 1\r\n}\r\n' })
  const page = await desk.launch(
    folderWith({ ...SHOP, '.vscode/settings.json': { 'speckit.specDirectories': ['rfcs'] } }),
  )
  await page.getByRole('button', { name: 'Settings' }).click()
  const theme = page.getByRole('group', { name: 'Theme' })
  await expect(theme).toContainText('Default')
  await expect(page.getByRole('group', { name: 'Spec directories' })).toContainText('.vscode/settings.json')

  await theme.getByRole('combobox').selectOption('Dark')
  await expect(page.locator('body')).toHaveCSS('background-color', 'rgb(23, 24, 27)')
  await expect(theme).toContainText('Your setting')
  expect(readText(desk.data, 'settings.json')).toBe(
    '{\r\n  // Mine\r\n  "retired": 1,\r\n  "theme": "dark"\r\n}\r\n',
  )

  const endpoint = page.getByRole('group', { name: 'Telemetry endpoint' })
  await endpoint.getByRole('textbox').fill('nowhere')
  await page.keyboard.press('Enter')
  await expect(endpoint.getByRole('alert')).toContainText('Not saved')

  writeFiles(desk.data, { 'settings.json': { theme: 'high-contrast', permissionMode: 'always' } })
  await expect(page.locator('body')).toHaveCSS('color', 'rgb(0, 0, 0)')
  await expect(page.getByRole('main').getByText('"permissionMode"')).toBeVisible()
})
