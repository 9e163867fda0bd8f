import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { specdeskJson } from '../fixtures/cli'
import { folderWith, readText } from '../fixtures/folders'
import { CART_PLAN, CART_SPEC } from '../fixtures/specs'
import { expect, test } from './fixture'

const [SPEC, REVIEW] = ['specs/001-cart/spec.md', 'specs/001-cart/review.json']

const SHAPED = {
  say: JSON.stringify({
    text: 'A cart MUST open within 2 seconds for 95% of shoppers.',
    assumptions: [{ words: 'within 2 seconds', from: 'quickly', question: 'How fast?' }],
    translation: null,
  }),
}
const TYPED = 'A cart must open quickly. Guests see totals.'

test('Shape proposes words, and none is used until every item is decided', async ({ desk, withClaude }) => {
  const folder = folderWith({ [SPEC]: CART_SPEC })
  await withClaude(folder, () => SHAPED)
  const { page } = desk
  await desk.openSpec(/Shopping cart/)
  await expect(page.getByRole('group', { name: 'FR-001' })).toBeVisible()
  await desk.article.getByText('able to add an item').click()
  await page.keyboard.press('e')
  const field = page.getByRole('textbox', { name: 'Wording of FR-001' })
  await field.fill(TYPED)
  await page.getByRole('button', { name: 'Shape' }).click()
  await desk.trust()

  const choose = (item, choice) => page.getByRole('radiogroup', { name: item }).getByLabel(choice).check()
  const use = page.getByRole('button', { name: 'Use These Words' })
  await choose('within 2 seconds', 'Ask instead')
  await choose('95%', 'Keep')
  await expect(use).toBeDisabled()
  await choose('Guests see totals.', 'Add back')
  await use.click()
  await expect(field).toHaveValue(
    'A cart MUST open [NEEDS CLARIFICATION: How fast?] for 95% of shoppers. Guests see totals.',
  )
  expect(readText(folder, SPEC)).toBe(CART_SPEC)

  await page.getByRole('button', { name: 'New Spec', exact: true }).first().click()
  const description = page.getByRole('textbox', { name: 'Describe the feature' })
  await description.fill('A cart must open quickly for shoppers to add an item.')
  await page.getByRole('dialog').getByRole('button', { name: 'Shape' }).click()
  await choose('within 2 seconds', 'Keep')
  await choose('95%', 'Keep')
  await use.click()
  await expect(description).toHaveValue('A cart MUST open within 2 seconds for 95% of shoppers.')
})

test('Shape on the command line waits for a person', async ({ setUpCli }) => {
  const { specdesk } = await setUpCli('claude', folderWith({ [SPEC]: CART_SPEC }), () => SHAPED)
  expect(await specdesk('--trust', 'shape', TYPED)).toMatchObject({
    status: 23,
    stdout: expect.stringContaining('unexplained'),
  })
  expect((await specdesk('shape', '--decide', 'V1=keep')).status).toBe(23)
  expect((await specdesk('shape', '--decide', 'V1=remove', 'V2=keep', 'L1=drop')).stdout).toBe(
    'A cart MUST open for 95% of shoppers.\n',
  )
})

test('a review.json that the agent writes is undone and reported', async ({ desk, withClaude }) => {
  const [folder, copy] = [folderWith({ [SPEC]: CART_SPEC }), folderWith({ [SPEC]: CART_SPEC })]
  specdeskJson(copy, ['review', 'approve', '1'], desk.env)
  const write = {
    [join(folder, 'specs/001-cart/plan.md')]: CART_PLAN,
    [join(folder, REVIEW)]: readText(copy, REVIEW),
  }
  await withClaude(folder, () => ({ write }))
  await desk.openSpec(/Shopping cart/)
  await desk.footer.getByRole('button', { name: 'Plan' }).click()
  await desk.trust()
  await expect(desk.status).toHaveText('Planned')
  await expect(desk.page.getByText('Only a person signs, so that was undone').first()).toBeVisible()
  expect(existsSync(join(folder, REVIEW))).toBe(false)
})
