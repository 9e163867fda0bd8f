import { rmSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from '../fixtures/desk'
import { folderWith, recordOf, writeFiles } from '../fixtures/folders'
import { CART_PLAN, SHOP } from '../fixtures/specs'

const THREE = {
  'specs/001-cart/spec.md': '# Cart\n',
  'specs/002-wishlist/spec.md': '# Wishlist\n',
  'specs/003-basket/spec.md': '# Basket\n',
}
const rowsOf = (desk) => desk.tree.getByRole('treeitem')
const rowOf = (desk, name) => desk.tree.getByRole('treeitem', { name })

test('rows are grouped by project and open to their documents', async ({ desk }) => {
  const page = await desk.launch(
    folderWith({
      'api/openspec/changes/add-login/proposal.md': '## Why\n\nPeople forget.\n',
      'api/openspec/changes/add-login/specs/auth/spec.md': '## ADDED Requirements\n\nSign in.\n',
      'web/specs/001-cart/spec.md': '# Cart\n',
      'web/specs/001-cart/tasks.md': '- [x] T001 Add\n- [ ] T002 Remove\n',
      'web/specs/001-cart/.spec-context.json': { status: 'implementing' },
    }),
  )
  await expect(rowsOf(desk)).toHaveText([/Active · 2/, /api/, /add-login/, /web/, /001 Cart\s*T002 · 1m/])
  await expect(desk.tree.getByText('001 Cart')).toHaveAttribute('title', /1 of 2 tasks done · now on T002/)

  await desk.tree.focus()
  for (const key of ['ArrowDown', 'ArrowDown', 'ArrowRight']) await page.keyboard.press(key)
  await expect(rowsOf(desk)).toContainText([
    /Proposal\s*written/,
    /auth/,
    /Design\s*not yet/,
    /Tasks\s*not yet/,
  ])
  for (const key of ['ArrowDown', 'ArrowDown', 'Enter']) await page.keyboard.press(key)
  await expect(desk.article).toContainText('Sign in.')

  await page.getByRole('button', { name: 'Collapse or Expand' }).click()
  await page.getByRole('menuitem', { name: 'Collapse All' }).click()
  await expect(rowsOf(desk)).toHaveText([/Active · 2/])
})

test('the filter reaches into closed groups, and it and the sort are remembered', async ({ desk }) => {
  const folder = folderWith({ ...THREE, 'specs/004-old-cart/tasks.md': '- [x] T001 Done\n' })
  let page = await desk.launch(folder)
  await page.getByRole('button', { name: /^Sort/ }).click()
  await page.getByRole('menuitem', { name: 'Name' }).click()
  await page.getByRole('button', { name: 'Filter Specs' }).click()
  await page.getByRole('searchbox', { name: 'Filter specs' }).fill('CART')
  const filtered = [/Active · 1/, /001 Cart/, /Completed · 1/, /004 old-cart/]
  await expect(rowsOf(desk)).toHaveText(filtered)
  await desk.quit()

  page = await desk.launch(folder)
  await expect(rowsOf(desk)).toHaveText(filtered)
  await page.getByRole('searchbox', { name: 'Filter specs' }).press('Escape')
  await expect(rowsOf(desk)).toHaveText([/Active · 3/, /Basket/, /Cart/, /Wishlist/, /Completed · 1/])
  await expect(desk.tree).toBeFocused()
})

test('the menu acts on a row, on several and on a group', async ({ desk }) => {
  const folder = folderWith(THREE)
  const page = await desk.launch(folder)
  const copied = () => desk.app.evaluate(({ clipboard }) => clipboard.readText())

  await rowOf(desk, 'Cart').click({ button: 'right' })
  await page.getByRole('menuitem', { name: 'Copy Name' }).click()
  await expect.poll(copied).toBe('001-cart')

  await rowOf(desk, 'Basket').click()
  await page.keyboard.press('Shift+ArrowDown')
  await page.keyboard.press('Shift+F10')
  await page.getByRole('menuitem', { name: 'Copy Paths' }).click()
  await expect.poll(copied).toBe('specs/003-basket\nspecs/002-wishlist')
  await expect(desk.tree).toBeFocused()

  await rowOf(desk, 'Active').click({ button: 'right' })
  await page.getByRole('menuitem', { name: /Archive/ }).click()
  await page
    .getByRole('dialog')
    .getByRole('button', { name: /Archive/ })
    .click()
  await expect(rowsOf(desk).first()).toHaveText(/Archived · 3/)
  expect(recordOf(folder, 'specs/001-cart').status).toBe('archived')
})

test('the palette runs commands and jumps to specs, documents, requirements and lines', async ({ desk }) => {
  const folder = folderWith({ ...SHOP, 'specs/001-cart/plan.md': CART_PLAN })
  const page = await desk.launch(folder)
  await expect(desk.tree).toContainText('Shopping cart')
  async function jump(words) {
    await page.keyboard.press('ControlOrMeta+k')
    await page.getByRole('combobox', { name: 'Search or run a command' }).fill(words)
    await page.keyboard.press('Enter')
    await expect(page.getByRole('dialog')).toBeHidden()
  }

  await jump('coupons')
  await expect(desk.status).toHaveText('Archived')
  await jump('cart plan')
  await expect(desk.article).toContainText('Design')
  await jump('FR-002')
  await expect(desk.article.getByText('keep its items')).toBeInViewport()

  await jump('>search all')
  await page.getByRole('searchbox', { name: 'Search all specs' }).fill('quer')
  const results = page.getByRole('region', { name: 'Results' })
  await expect(results.locator('mark')).toHaveText(['Query'])
  writeFiles(folder, { 'specs/003-coupons/spec.md': '# Coupons\n\nNo <b>queries</b>.\n' })
  await results.getByRole('button', { name: 'No <b>queries</b>.' }).click()
  await expect(desk.article).toContainText('queries')
})

test('new projects, settings and linked specs are followed, and an ignored folder is not', async ({
  desk,
}) => {
  const folder = folderWith({
    ...THREE,
    '.gitignore': 'build\n',
    'build/out.txt': '',
    'shared/tax/spec.md': '# Tax\n',
    'notes/maps/spec.md': '# Maps\n',
  })
  symlinkSync('../shared/tax', join(folder, 'specs/004-tax'))
  symlinkSync(folderWith({ 'spec.md': '' }), join(folder, 'specs/005-outside'))
  const page = await desk.launch(folder)
  const skipped = page.getByText('specs/005-outside is skipped')
  await expect(skipped).toBeVisible()
  await page.evaluate(() => {
    window.seen = []
    window.specdesk.on('files.changed', (paths) => window.seen.push(...(paths ?? [])))
  })

  writeFiles(folder, { 'web/.kiro/specs/albums/requirements.md': '# Photo Albums Requirements\n' })
  await expect(rowOf(desk, 'Photo Albums')).toBeVisible()
  writeFiles(folder, { '.specdesk/settings.json': { specDirectories: ['notes'] } })
  await expect(rowOf(desk, 'Maps')).toBeVisible()
  await desk.openSpec('Tax')
  await expect(async () => {
    writeFiles(folder, { 'build/out.txt': 'x', 'shared/tax/spec.md': '# Levy\n\nNew words.\n' })
    expect(await page.evaluate(() => window.seen)).toContain('specs/004-tax/spec.md')
  }).toPass()
  await expect(rowOf(desk, 'Levy')).toBeVisible()
  await expect(desk.article).toContainText('New words.')
  expect(await page.evaluate(() => window.seen)).not.toContain('build/out.txt')
  rmSync(join(folder, 'specs/005-outside'))
  await expect(skipped).toBeHidden()
})
