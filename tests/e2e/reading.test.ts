import { readdirSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from '../fixtures/desk'
import { folderWith, stateOf, writeFiles } from '../fixtures/folders'
import { CART_PLAN, CART_SPEC, SHOP } from '../fixtures/specs'

test('specs are grouped, open from the keyboard, and reading changes no file', async ({ desk }) => {
  const folder = folderWith(SHOP)
  const before = stateOf(folder)
  const page = await desk.launch(folder)
  await expect(desk.tree.getByRole('treeitem')).toHaveText([
    /Active · 1/,
    /001 Shopping cart/,
    /Completed · 1/,
    /Archived · 1/,
  ])

  await desk.tree.focus()
  for (const key of ['ArrowDown', 'ArrowDown', 'ArrowRight', 'ArrowDown', 'Enter'])
    await page.keyboard.press(key)
  await expect(desk.status).toHaveText('Implemented')
  await expect(page.getByText('from files')).toBeVisible()
  await desk.quit()
  expect(stateOf(folder)).toEqual(before)
})

test('an outside edit shows in the list and the document, and keeps the place', async ({ desk }) => {
  const paragraphs = Array.from({ length: 200 }, (_, index) => `Paragraph ${index}.`).join('\n\n')
  const folder = folderWith({ 'specs/001-long/spec.md': `# Long\n\n${paragraphs}\n` })
  await desk.launch(folder)
  await desk.openSpec(/Long/)
  const middle = desk.article.getByText('Paragraph 100.')
  await middle.scrollIntoViewIfNeeded()
  const { y } = await middle.boundingBox()

  writeFiles(folder, {
    'specs/001-long/spec.md': `# Longer\n\n${'New words.\n\n'.repeat(30)}${paragraphs}\n`,
  })
  await expect(desk.tree).toContainText('Longer')
  await expect(desk.article.getByText('New words.')).toHaveCount(30)
  expect(Math.abs((await middle.boundingBox()).y - y)).toBeLessThan(2)
})

test('folders that come and go are followed, and so are edits inside new ones', async ({ desk }) => {
  const folder = folderWith()
  const page = await desk.launch(folder)
  await expect(page.getByText('No specs here yet')).toBeVisible()

  const names = ['a', 'b', 'c', 'd', 'e', 'f']
  for (const name of names) writeFiles(folder, { [`specs/${name}/spec.md`]: `# Early ${name}\n` })
  await expect(desk.tree.getByRole('treeitem', { name: /Early/ })).toHaveCount(6)
  for (const name of names) writeFiles(folder, { [`specs/${name}/spec.md`]: `# Late ${name}\n` })
  await expect(desk.tree.getByRole('treeitem', { name: /Late/ })).toHaveCount(6)

  await desk.openSpec(/Late a/)
  await expect(desk.article).toBeVisible()
  rmSync(join(folder, 'specs/a'), { recursive: true })
  await expect(desk.tree.getByRole('treeitem', { name: /Late/ })).toHaveCount(5)
  await expect(page.getByText('This spec is not here any more')).toBeVisible()
})

test('the cache catches up with changes made while closed, and a corrupt one is rebuilt', async ({
  desk,
}) => {
  const folder = folderWith(SHOP)
  await desk.launch(folder)
  await expect(desk.tree).toContainText('Shopping cart')
  await desk.quit()

  writeFiles(folder, { 'specs/001-cart/spec.md': CART_SPEC.replace('Shopping cart', 'Basket') })
  await desk.launch()
  await expect(desk.tree).toContainText('Basket')
  await desk.quit()

  const caches = readdirSync(join(desk.data, 'cache'))
  expect(caches).not.toEqual([])
  for (const name of caches) writeFileSync(join(desk.data, 'cache', name), 'not a database'.repeat(99))
  await desk.launch()
  await expect(desk.tree).toContainText('Basket')
})

test('a good diagram is drawn, and a bad one shows the message and its source', async ({ desk }) => {
  await desk.launch(
    folderWith({
      'specs/001-cart/spec.md': `${CART_PLAN}\n\`\`\`mermaid\nflowchart LR\n  A[pay (card)] --> B\n\`\`\`\n`,
    }),
  )
  await desk.openSpec(/Shopping cart/)
  await expect(desk.article.locator('.diagram svg')).toContainText('Basket')
  await expect(desk.article.getByText('This diagram could not be drawn')).toBeVisible()
  await expect(desk.article.locator('pre').getByText('A[pay (card)] --> B')).toBeVisible()
})

test('the window follows the theme with bundled fonts', async ({ desk }) => {
  const page = await desk.launch(folderWith(SHOP))
  await desk.openSpec(/Shopping cart/)
  await desk.setTheme('light')
  await expect(page.locator('body')).toHaveCSS('background-color', 'rgb(255, 255, 255)')
  await desk.setTheme('dark')
  await expect(page.locator('body')).toHaveCSS('background-color', 'rgb(23, 24, 27)')
  const loaded = () =>
    page.evaluate(() =>
      [...document.fonts].filter(({ status }) => status === 'loaded').map(({ family }) => family),
    )
  await expect.poll(loaded).toEqual(expect.arrayContaining(['Geist Variable', 'codicon']))
})
