import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from '../fixtures/desk'
import { folderWith, writeFiles } from '../fixtures/folders'
import { numberedSpecs } from '../fixtures/specs'

test('a list longer than the window comes back whole, with what changed while it was closed', async ({
  desk,
}) => {
  const folder = folderWith(numberedSpecs(300))
  await desk.launch(folder)
  await expect(desk.tree).toContainText('Active · 300')
  await desk.quit()

  writeFiles(folder, { 'specs/001-s/spec.md': '# Renamed\n' })
  rmSync(join(folder, 'specs/002-s'), { recursive: true })
  const page = await desk.launch()
  for (const again of [false, true]) {
    if (again) await page.reload()
    await expect(desk.tree).toContainText('Active · 299')
    await expect(page.getByRole('progressbar')).toBeHidden()
    await desk.tree.press('End')
    await expect(desk.tree).toContainText('001 Renamed')
  }
})

test('the palette finds the best name among more than it matches at once', async ({ desk }) => {
  const folder = folderWith({ ...numberedSpecs(1100), 'specs/1101-last/spec.md': '# Zebra crossing\n' })
  const page = await desk.launch(folder)
  await expect(desk.tree).toContainText('Active · 1101', { timeout: 30_000 })
  await page.keyboard.press('ControlOrMeta+k')
  await page.getByRole('combobox').fill('zebra cross')
  await expect(page.getByRole('option')).toContainText([/Zebra crossing/, /Zebra crossing › Spec/])
  await page.keyboard.press('Enter')
  await expect(desk.article).toBeVisible()
  await expect(page.getByRole('heading', { name: 'Zebra crossing' }).first()).toBeVisible()
})
