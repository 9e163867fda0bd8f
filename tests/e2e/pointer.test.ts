import { expect, test } from '../fixtures/desk'
import { folderWith } from '../fixtures/folders'
import { specdeskJson } from '../fixtures/cli'
import { CART_PLAN, CART_SPEC } from '../fixtures/specs'
import { BACK, FORWARD } from '../fixtures/systems'

async function drag({ mouse }, x, y, across) {
  await mouse.move(x, y)
  await mouse.down()
  await mouse.move(x + across, y, { steps: 3 })
  await mouse.up()
}

test('the mouse selects words to comment on, pans a diagram and opens the outline', async ({ desk }) => {
  const folder = folderWith({
    'specs/001-cart/spec.md': `${CART_SPEC}\n### Rounding\n\nTotals are _rounded down_ to a cent.\n`,
    'specs/001-cart/plan.md': CART_PLAN,
  })
  const page = await desk.launch(folder)
  await desk.openSpec('Shopping cart')

  const words = await desk.article.getByText('rounded down').boundingBox()
  await drag(page, words.x + 1, words.y + words.height / 2, words.width - 2)
  await page.getByRole('button', { name: 'Comment on the selected words' }).click()
  await page.getByRole('textbox', { name: 'Comment' }).fill('Why down?')
  await page.keyboard.press('Enter')
  await expect(desk.article.getByRole('note')).toContainText('Why down?')
  expect(specdeskJson(folder, ['comment', 'list', '1'], desk.env)).toMatchObject([
    { line: 16, words: 'rounded down' },
  ])

  const outline = page.getByRole('navigation', { name: 'On this page' })
  const subsection = outline.getByRole('button', { name: 'Rounding' })
  await expect(subsection).toHaveCount(0)
  await outline.getByRole('button', { name: 'Show subsections' }).click()
  await expect(subsection).toBeVisible()

  await desk.openDocument(/Plan/)
  const diagram = desk.article.getByRole('group', { name: 'Diagram' })
  await expect(diagram).toBeVisible()
  await page.keyboard.press(BACK)
  await expect(desk.article).toContainText('Prices include tax')
  await page.keyboard.press(FORWARD)
  for (let times = 0; times < 8; times++) await diagram.press('+')
  const scrolled = () => diagram.evaluate(({ scrollLeft }) => scrollLeft)
  const before = await scrolled()
  const frame = await diagram.boundingBox()
  await drag(page, frame.x + 200, frame.y + frame.height / 2, -60)
  await expect.poll(scrolled).toBeCloseTo(before + 60, -1)
})
