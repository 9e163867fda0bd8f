import { specdeskJson } from '../fixtures/cli'
import { expect, test } from '../fixtures/desk'
import { folderWith, readText, writeFiles } from '../fixtures/folders'
import { CART_SPEC, SHOP } from '../fixtures/specs'

const SPEC = 'specs/001-cart/spec.md'
const reviewIn = (folder) => JSON.parse(readText(folder, 'specs/001-cart/review.json')).requirements
const rowOf = (desk, id) => desk.article.getByRole('listitem').filter({ hasText: id })
const highlighted = (page, name) =>
  page.evaluate((key) => [...(CSS.highlights.get(key) ?? [])].map(String), name)

test('an approval lapses with old words beside new, and is given again', async ({ desk }) => {
  const folder = folderWith(SHOP)
  const page = await desk.launch(folder)
  await desk.openSpec(/Shopping cart/)
  await page.getByRole('button', { name: 'Approve FR-002' }).click()
  await expect(page.getByRole('button', { name: '1 of 3 approved' })).toBeVisible()
  expect(reviewIn(folder)['FR-002']).toMatchObject({ verdict: 'approved', via: 'window' })

  writeFiles(folder, { [SPEC]: CART_SPEC.replace('for 30 days', 'for several weeks') })
  await expect(rowOf(desk, 'FR-002')).toContainText('Reworded')
  await expect(rowOf(desk, 'FR-002').getByRole('deletion')).toHaveText('30 days')
  await expect.poll(() => highlighted(page, 'reworded-words')).toEqual(['several weeks'])
  await expect.poll(() => highlighted(page, 'vague-words')).toEqual(['several'])

  await page.getByRole('button', { name: 'Approve FR-002' }).click()
  await expect(rowOf(desk, 'FR-002')).toContainText('Approved')
  await expect(rowOf(desk, 'FR-002').getByRole('deletion')).toHaveCount(0)
})

test('a whole review by keyboard: approve, clear, request, reword, answer and the rest', async ({ desk }) => {
  const folder = folderWith(SHOP)
  const page = await desk.launch(folder)
  const state = (name) => page.getByRole('group', { name })
  await desk.openSpec(/Shopping cart/)
  await expect(state('FR-001: Open')).toBeVisible()
  await desk.article.getByText('Prices include tax').click()

  await page.keyboard.press('j')
  await page.keyboard.press('a')
  await expect(state('FR-001: Approved')).toBeVisible()
  await page.keyboard.press('x')
  await expect(state('FR-001: Open')).toBeVisible()
  await page.keyboard.press('r')
  await expect(page.getByRole('textbox', { name: 'Change to FR-001' })).toBeFocused()
  await page.keyboard.type('Ask a jerk: max?\n')
  await expect(state('FR-001: Change requested')).toBeFocused()
  expect(reviewIn(folder)['FR-001'].comment).toBe('Ask a jerk: max?')

  await page.keyboard.press('j')
  await page.keyboard.press('e')
  const wording = page.getByRole('textbox', { name: 'Wording of FR-002' })
  await expect(wording).toHaveValue('A cart MUST keep its items for 30 days.')
  await wording.fill('A cart MUST load quickly.')
  await expect(page.getByRole('status', { name: 'Writing check' })).toContainText('Give a time')
  await wording.fill('A cart MUST load in 2 seconds.')
  await page.keyboard.press('Enter')
  await expect(wording).toBeHidden()
  await expect(rowOf(desk, 'FR-002')).toContainText('load in 2 seconds')

  await page.keyboard.press('Shift+A')
  await expect(page.getByText('Skipped for an open question: FR-003')).toBeVisible()
  await page.keyboard.press('j')
  await page.keyboard.press('q')
  await page.getByRole('textbox', { name: 'Answer' }).fill('50 items.')
  await page.keyboard.press('Enter')
  await page.getByRole('button', { name: 'Approve FR-003' }).click()
  await expect(page.getByRole('button', { name: '3 of 3 approved' })).toBeVisible()
  expect(readText(folder, SPEC)).toContain(
    'load in 2 seconds.\n- **FR-003**: A cart MUST hold at most 50 items.\n',
  )
  expect(specdeskJson(folder, ['review', '1'], desk.env).map(({ state }) => state)).toEqual(
    Array(3).fill('approved'),
  )
})

test('questions of every document are listed and answered there', async ({ desk }) => {
  const folder = folderWith({
    ...SHOP,
    'specs/001-cart/plan.md': '# Plan\n\nStored in [NEEDS CLARIFICATION: which store?].\n',
  })
  const page = await desk.launch(folder)
  await desk.openSpec(/Shopping cart/)
  await desk.openDocument('Questions')
  await page.getByRole('button', { name: 'Answer Q2' }).click()
  await page.getByRole('textbox', { name: 'Answer' }).fill('SQLite')
  await page.keyboard.press('Enter')
  await expect(page.getByRole('region', { name: 'Open questions' }).getByRole('listitem')).toHaveCount(1)
  expect(readText(folder, 'specs/001-cart/plan.md')).toBe('# Plan\n\nStored in SQLite.\n')
})

test('the task list shows its plan checks, and New Spec warns of vague words and a similar feature', async ({
  desk,
}) => {
  const page = await desk.launch(
    folderWith({
      ...SHOP,
      'go.mod': 'module shop\n',
      'specs/001-cart/tasks.md':
        '- [ ] T001 Cover FR-001 and FR-003 in tests/basket.go\n- [ ] T002 [YOU] Order the domain\n',
    }),
  )
  await desk.openSpec(/Shopping cart/)
  await desk.openDocument('Tasks')
  await expect(page.getByRole('region', { name: 'Plan checks' })).toContainText(
    /1 to code · 1 for you.*No task covers FR-002/,
  )
  await expect(rowOf(desk, 'T001')).toContainText('Go runs only')
  await expect(rowOf(desk, 'T002')).toContainText('Yours')

  await page.getByRole('button', { name: 'New Spec', exact: true }).first().click()
  await page
    .getByRole('textbox', { name: 'Describe the feature' })
    .fill('Carts keep their items for many days')
  await expect(page.getByRole('status', { name: 'Writing check' })).toContainText('many is no amount')
  await expect(page.getByRole('status', { name: 'Similar feature' })).toContainText(/Shopping cart.*FR-002/)
  await expect(page.getByRole('button', { name: 'Create Spec' })).toBeEnabled()
})
