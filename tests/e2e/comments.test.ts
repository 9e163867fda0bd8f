import { specdeskJson } from '../fixtures/cli'
import { expect, test } from '../fixtures/desk'
import { folderWith, readText, recordOf, writeFiles } from '../fixtures/folders'
import { CART_SPEC, SHOP } from '../fixtures/specs'

test('a comment is saved at once, is back after a restart, and is what the command line sees', async ({
  desk,
}) => {
  const folder = folderWith(SHOP)
  await desk.launch(folder)
  await desk.openSpec(/Shopping cart/)
  await desk.comment('MUST keep its items', 'Why <b>30</b>?')
  expect(recordOf(folder, 'specs/001-cart').reviewComments).toMatchObject([
    {
      doc: 'spec',
      comment: 'Why <b>30</b>?',
      status: 'pending',
      anchor: { heading: 'Requirements', line: 6 },
    },
  ])
  await desk.quit()

  await desk.launch()
  await expect(
    desk.article.getByRole('listitem').filter({ hasText: 'FR-002' }).getByRole('note'),
  ).toContainText('Why <b>30</b>?')
  expect(specdeskJson(folder, ['comment', 'list', '1'], desk.env)).toMatchObject([
    { file: 'spec.md', line: 6 },
  ])
})

test('a half-typed comment keeps its words, its focus and its line through an outside edit', async ({
  desk,
}) => {
  const folder = folderWith(SHOP)
  const page = await desk.launch(folder)
  await desk.openSpec(/Shopping cart/)
  await desk.beginComment('MUST keep its items', 'Half')

  writeFiles(folder, {
    'specs/001-cart/spec.md': CART_SPEC.replace('- **FR-001**', '- **FR-000**: A new rule.\n- **FR-001**'),
  })
  await expect(desk.article).toContainText('A new rule.')
  const field = desk.article.getByRole('listitem').filter({ hasText: 'FR-002' }).getByRole('textbox')
  await expect(field).toBeFocused()
  await page.keyboard.type(' done')
  await page.keyboard.press('Enter')
  await expect(desk.article.getByRole('note')).toContainText('Half done')
  expect(recordOf(folder, 'specs/001-cart').reviewComments[0].anchor.line).toBe(7)
})

test('with a broken record a comment never looks saved, and its text waits', async ({ desk }) => {
  const conflicted = '{\n<<<<<<< ours\n"status": "draft"\n=======\n"status": "planned"\n>>>>>>> theirs\n}\n'
  const folder = folderWith({ ...SHOP, 'specs/001-cart/.spec-context.json': conflicted })
  const page = await desk.launch(folder)
  await desk.openSpec(/Shopping cart/)
  await desk.beginComment('Prices include tax', 'Which tax?')
  await page.keyboard.press('Enter')
  await expect(desk.article.getByRole('alert')).toContainText(/Not saved.*conflict/)
  expect(readText(folder, 'specs/001-cart/.spec-context.json')).toBe(conflicted)

  writeFiles(folder, { 'specs/001-cart/.spec-context.json': { status: 'draft' } })
  await page.getByRole('button', { name: 'Save Comment' }).click()
  await expect(desk.article.getByRole('note')).toContainText('Which tax?')
})
