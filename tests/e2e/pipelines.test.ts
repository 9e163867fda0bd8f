import { expect, test } from '../fixtures/desk'
import { writeFiles } from '../fixtures/folders'
import { gitIn, repoWith } from '../fixtures/git'
import { CART_SPEC } from '../fixtures/specs'
import { scriptAsProvider, WRITE_PLAN } from '../fixtures/stand-in-agent'

const SPEC = 'specs/001-cart'
const NODES = [
  { name: 'specify', kind: 'author', file: 'spec.md' },
  { name: 'plan', kind: 'author', file: 'plan.md', before: [{ run: 'test -f ready || sleep 600' }] },
  { name: 'commit', kind: 'control', action: 'commit', title: 'Plan the cart' },
]

async function openCart(desk) {
  const folder = repoWith({
    [`${SPEC}/spec.md`]: CART_SPEC,
    [`${SPEC}/.spec-context.json`]: { workflow: 'own', status: 'specified', history: [] },
    '.specdesk/workflows/own.yml': { name: 'own', nodes: NODES },
  })
  writeFiles(desk.data, { 'settings.json': scriptAsProvider(WRITE_PLAN) })
  const page = await desk.launch(folder)
  await desk.openSpec(/Shopping cart/)
  return { folder, page, card: page.getByRole('region', { name: 'Run', exact: true }) }
}

test("the footer's step runs its hook, can be stopped and resumed, and asks before it commits", async ({
  desk,
}) => {
  const { folder, card } = await openCart(desk)
  await desk.footer.getByRole('button', { name: 'Plan' }).click()
  await desk.trust()
  await expect(desk.footer).toHaveText('Hook before Plan')
  await card.getByRole('button', { name: 'Stop Run' }).click()
  await expect(card).toContainText('It was stopped')

  writeFiles(folder, { ready: '', '.git/info/exclude': 'ready' })
  await card.getByRole('button', { name: 'Resume Run' }).click()
  await expect(card.getByRole('list', { name: 'Files to commit' })).toContainText('plan.md')
  await card.getByRole('button', { name: 'Commit' }).click()
  await expect(card).toBeHidden()
  expect(gitIn(folder, 'log', '-1', '--format=%s')).toBe('Plan the cart\n')
})

test('plan-through stops for an open question, and can be dismissed', async ({ desk }) => {
  const { page, card } = await openCart(desk)
  await desk.footer.getByRole('button', { name: 'Run several steps' }).click()
  await expect(page.getByLabel('Run through')).toHaveValue('plan')
  await page.getByRole('button', { name: 'Start', exact: true }).click()
  await desk.trust()
  await expect(card).toContainText('Answer 1 open question first: how many items?')
  await card.getByRole('button', { name: 'Dismiss this run' }).click()
  await expect(card).toBeHidden()
})
