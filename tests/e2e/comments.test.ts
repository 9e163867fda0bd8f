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

test('after an outside edit one comment follows its words, and one whose words are gone shows its quote', async ({
  desk,
}) => {
  const folder = folderWith(SHOP)
  await desk.launch(folder)
  await desk.openSpec(/Shopping cart/)
  await desk.comment('add an item', 'Any item?')
  await desk.comment('Prices include tax', 'Which tax?')
  writeFiles(folder, {
    'specs/001-cart/spec.md': 'Filler.\n\n'.repeat(15) + CART_SPEC.replace('Prices include tax.', ''),
  })

  const outdated = desk.article.getByRole('note').filter({ hasText: 'Which tax?' })
  await expect(outdated).toContainText(/Outdated.*Prices include tax\./)
  await expect(
    desk.article.getByRole('listitem').filter({ hasText: 'FR-001' }).getByRole('note'),
  ).toContainText('Any item?')
  await expect(desk.footer.getByRole('button', { name: 'Refine · 1' })).toBeVisible()
  await outdated.getByRole('button').click()
  await outdated.getByRole('button', { name: 'Keep' }).click()
  await expect(desk.footer.getByRole('button', { name: 'Refine · 2' })).toBeVisible()
})

test('a draft far down keeps its place on screen through an outside edit, and is back after a restart', async ({
  desk,
}) => {
  const long = Array.from({ length: 80 }, (_, index) => `Paragraph ${index} is here.`).join('\n\n')
  const folder = folderWith({ 'specs/001-cart/spec.md': `# Shopping cart\n\n${long}\n` })
  const page = await desk.launch(folder)
  await desk.openSpec(/Shopping cart/)
  await desk.beginComment('Paragraph 50 is', 'Half')
  const field = page.getByRole('textbox', { name: 'Comment' })
  const { y } = await field.boundingBox()

  writeFiles(folder, { 'specs/001-cart/spec.md': `# Shopping cart\n\n${'New.\n\n'.repeat(5)}${long}\n` })
  await expect(page.getByText('since you last reviewed')).toBeVisible()
  await expect(field).toBeFocused()
  expect(Math.abs((await field.boundingBox()).y - y)).toBeLessThan(2)
  await desk.quit()

  await desk.launch()
  await expect(desk.page.getByRole('textbox', { name: 'Comment' })).toHaveValue('Half')
})

test('words are chosen by keyboard, and their comment is edited, answered, deleted, put back and resolved', async ({
  desk,
}) => {
  const folder = folderWith({
    'specs/001-cart/spec.md': '# Shopping cart\n\n| Plan | Price |\n|-|-|\n| Solo | five whole euros |\n',
  })
  const page = await desk.launch(folder)
  await desk.openSpec(/Shopping cart/)
  await expect(desk.article).toContainText('Solo')
  await page.keyboard.press('ControlOrMeta+Shift+M')
  await expect(page.getByRole('button', { name: 'Comment on this line' })).toBeFocused()
  for (const key of ['ArrowDown', 'ArrowDown', 'ArrowRight', 'ArrowRight', 'Shift+ArrowRight', 'Enter'])
    await page.keyboard.press(key)
  const note = desk.article.getByRole('note')
  const press = (name) => note.getByRole('button', { name, exact: true }).click()
  async function write(name, text) {
    await page.getByRole('textbox', { name }).fill(text)
    await page.keyboard.press('Enter')
    await expect(page.getByRole('textbox', { name })).toBeHidden()
  }
  await write('Comment', 'Cheap')
  await note.getByRole('button').click()
  await press('Edit')
  await write('Edit', 'Too cheap')
  await press('Reply')
  await write('Reply', 'It is a trial')
  await press('Delete')
  await expect(note).toBeHidden()
  await page.getByRole('button', { name: 'Undo' }).click()
  await note.getByRole('button').click()
  await press('Resolve')
  await expect(note).toContainText('Resolved')
  expect(recordOf(folder, 'specs/001-cart').reviewComments).toMatchObject([
    {
      comment: 'Too cheap',
      status: 'applied',
      anchor: { line: 5, words: 'five whole' },
      replies: [{ text: 'It is a trial' }],
    },
  ])
})
