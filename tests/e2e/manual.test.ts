import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from '../fixtures/desk'
import { folderWith } from '../fixtures/folders'
import { SHOP } from '../fixtures/specs'
import { BACK } from '../fixtures/systems'

test('Help opens the manual in one window, even from a data folder under git', async ({ desk }) => {
  mkdirSync(join(desk.data, '.git'))
  await desk.launch(folderWith(SHOP))
  await expect(desk.tree).toBeVisible()
  const opened = desk.app.waitForEvent('window')
  await desk.app.evaluate(({ Menu }) =>
    Menu.getApplicationMenu()
      .items.find(({ role }) => role === 'help')
      .submenu.items.find(({ label }) => label === 'Manual')
      .click(),
  )
  const manual = await opened
  const article = manual.getByRole('article')
  const picture = article.locator('img').first()
  await expect.poll(() => picture.evaluate(({ naturalWidth }) => naturalWidth)).toBeGreaterThan(0)
  expect(desk.app.windows()).toHaveLength(2)

  await article.locator('[href="docs/formats.md"]').first().click()
  await expect(article.getByRole('heading', { name: 'review.json', exact: true })).toBeVisible()
  await manual.keyboard.press(BACK)
  await article.locator('[href="LICENSE"]').click()
  await expect(article).toContainText(/copyright/i)
})
