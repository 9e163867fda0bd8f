import { expect, test } from '../fixtures/desk'
import { folderWith, writeFiles } from '../fixtures/folders'
import { commitFiles, repoWith } from '../fixtures/git'
import { CART_SPEC, SHOP } from '../fixtures/specs'

test('a reviewed plan that gets a new title and a changed paragraph still shows its changes', async ({
  desk,
}) => {
  const plan = '# First plan\n\nCarts are kept in **Redis** for now.\n\nNothing else moves.\n\nThis goes.\n'
  const folder = folderWith({ ...SHOP, 'specs/001-cart/plan.md': plan })
  await desk.launch(folder)
  await desk.openSpec(/Shopping cart/)
  await desk.openDocument('Plan')
  await desk.comment('Nothing else', 'Good')
  await desk.quit()

  writeFiles(folder, {
    'specs/001-cart/plan.md': plan
      .replace('First', 'Better')
      .replace('Redis', 'SQLite')
      .replace('\nThis goes.\n', ''),
  })
  const page = await desk.launch()
  const since = page.getByRole('region', { name: 'Changed since I last reviewed' })
  await expect(since).toContainText('3 changes')
  await since.getByRole('button', { name: 'Show Changes' }).click()
  await expect(desk.article.getByRole('insertion')).toHaveText(['Better', 'SQLite'])
  await expect(desk.article.getByRole('deletion')).toHaveText(['First', 'Redis', 'This goes.'])

  await since.getByRole('button', { name: 'Mark Reviewed' }).click()
  await expect(desk.article.getByRole('deletion')).toHaveCount(0)
  await expect(desk.article).toContainText('Carts are kept in SQLite for now.')
})

test('History shows what each commit did to the requirements', async ({ desk }) => {
  const folder = repoWith(SHOP)
  commitFiles(folder, { 'specs/001-cart/spec.md': CART_SPEC.replace('30 days', 'a week') }, 'Shorten it')
  const page = await desk.launch(folder)
  await desk.openSpec(/Shopping cart/)
  await desk.openDocument('History')
  await page.getByRole('button', { name: 'Trust and Show History' }).click()
  await desk.trust()
  const history = page.getByRole('region', { name: 'History' })
  await expect(history).toContainText('No requirement changed')
  await history.getByRole('button', { name: /Shorten it/ }).click()
  await expect(history.getByRole('listitem')).toContainText(/FR-002.*Reworded/)
  await expect(history.getByRole('insertion')).toHaveText('a week')
})
