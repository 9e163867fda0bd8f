import { join } from 'node:path'
import { folderWith, readText, recordOf } from '../fixtures/folders'
import { CART_SPEC } from '../fixtures/specs'
import { expect, test } from './fixture'

const SPEC = 'specs/001-cart'
const FILE = `${SPEC}/spec.md`
const ORIGINAL = CART_SPEC.replaceAll('\n', '\r\n')
const REVISED = CART_SPEC.replace('30 days', 'one week')
  .replace('include tax', 'exclude tax')
  .replace('an item', 'any item')

test('from a comment to a revision, its diff, undo, keep, a lapsed approval and approval again', async ({
  desk,
  withClaude,
}) => {
  const folder = folderWith({ [FILE]: ORIGINAL })
  const model = await withClaude(folder, () => ({ write: { [join(folder, FILE)]: REVISED } }))
  const { page, article } = desk
  const revision = page.getByRole('region', { name: 'Revision' })
  const row = article.getByRole('listitem').filter({ hasText: 'FR-002' })
  const refine = () => desk.footer.getByRole('button', { name: 'Refine · 1' }).click()

  await desk.openSpec(/Shopping cart/)
  await page.getByRole('button', { name: 'Approve FR-002' }).click()
  await expect(page.getByRole('group', { name: 'FR-002: Approved' })).toBeVisible()
  await desk.comment('MUST keep its items', 'A week is enough')
  await refine()
  await desk.trust()

  await expect(revision).toContainText('1 section changed that had no comment')
  expect(model.prompts).toHaveLength(1)
  expect(model.prompts[0]).toContain('A week is enough')
  await expect(row.getByRole('deletion')).toHaveText('30 days')
  await expect(row.getByRole('insertion')).toHaveText('one week')
  await expect(row.getByRole('note')).toContainText(/A week is enough.*Sent/)
  await expect(article.getByText('Changed outside the commented sections')).toBeVisible()
  await expect(desk.footer.getByRole('button', { name: /Refine/ })).toBeHidden()

  await revision.getByRole('button', { name: 'Undo' }).click()
  await expect(row.getByRole('note')).toContainText('Pending')
  expect(readText(folder, FILE)).toBe(ORIGINAL)
  await expect(page.getByRole('group', { name: 'FR-002: Approved' })).toBeVisible()

  await refine()
  await revision.getByRole('button', { name: 'Keep' }).click()
  await expect(row.getByRole('note')).toContainText('Applied')
  expect(recordOf(folder, SPEC).reviewComments).toMatchObject([{ status: 'applied' }])

  await expect(page.getByRole('group', { name: 'FR-002: Reworded' })).toBeVisible()
  await expect(row.getByRole('deletion')).toHaveText('30 days')
  await page.getByRole('button', { name: 'Approve FR-002' }).click()
  await expect(page.getByRole('group', { name: 'FR-002: Approved' })).toBeVisible()
  expect(JSON.parse(readText(folder, `${SPEC}/review.json`)).requirements['FR-002'].line).toContain(
    'one week',
  )
})

test('the command line refines with no window, shows the diff, and undoes it', async ({ setUpCli }) => {
  const folder = folderWith({ [FILE]: ORIGINAL })
  const { specdesk, prompts } = await setUpCli('claude', folder, () => ({
    write: { [join(folder, FILE)]: REVISED },
  }))
  await specdesk('comment', 'add', '1', '--line', '6', 'A week is enough')
  await specdesk('review', 'request', '1', 'FR-001', 'Say any item')

  const { stdout, stderr } = await specdesk('--trust', 'refine', '1')
  expect(stdout, stderr).toContain('[-30 days-]{+one week+}')
  expect(stdout).toContain('outside the commented sections')
  expect(prompts[0]).toMatch(/A week is enough[^]*FR-001: Say any item/)
  expect(await specdesk('--trust', 'refine', '1')).toMatchObject({ status: 1 })
  await specdesk('revision', 'undo', '1')
  expect(readText(folder, FILE)).toBe(ORIGINAL)
})
