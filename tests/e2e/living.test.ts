import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { specdesk } from '../fixtures/cli'
import { CORPUS, NO_CORPUS } from '../fixtures/corpus'
import { expect, test } from '../fixtures/desk'
import { folderWith, readText, recordOf, writeFiles } from '../fixtures/folders'
import { commitFiles, repoWith } from '../fixtures/git'
import { block, feature, livingSpec, ORDERS, REFUNDS, requirement, SHOP } from '../fixtures/living'

const button = (page, name) => page.getByRole('button', { name, exact: true })
const trust = (desk, folder) => specdesk(folder, ['trust'], { SPECDESK_HOME: desk.data })

async function livingTree(page) {
  await page.getByRole('group', { name: 'Views' }).getByRole('button', { name: 'Living' }).click()
  return page.getByRole('tree', { name: 'Living specs' })
}

const LONGER = block(
  'MODIFIED',
  'orders',
  requirement('Carts expire', ['idle cart'], 'A cart MUST expire after two hours.'),
)

test('a capability opens with its tiers and tests, takes comments, and moves', async ({ desk }) => {
  const folder = folderWith({ ...SHOP, 'src/tax/tax.spec.md': livingSpec('Tax', requirement('Rates')) })
  const page = await desk.launch(folder)
  const tree = await livingTree(page)
  await tree.getByRole('treeitem', { name: 'orders 1/2 covered' }).click()
  await desk.comment('A cart MUST expire', 'Too short.')
  expect(readText(folder, 'capabilities/orders/spec.comments.json')).toContain('Too short.')

  await desk.openDocument('Coverage')
  await expect(desk.article).toContainText('tests/cart.test.ts')
  await desk.openDocument('Tests')
  await expect(page.getByRole('list', { name: 'Coverage' })).toContainText('tests/gone.test.ts is missing')
  writeFiles(folder, { 'tests/gone.test.ts': '' })
  await expect(tree).toContainText('2/2 covered')

  await button(page, 'More actions').click()
  await page.getByRole('menuitem', { name: 'Move Beside Its Code' }).click()
  await expect(page.getByRole('main')).toContainText('src/orders/orders.spec.md')
  await expect(desk.article.getByRole('note')).toContainText('Too short.')

  await tree.getByRole('treeitem', { name: 'tax' }).click()
  await button(page, 'Register').click()
  await expect(tree).toContainText('Capabilities · 3')
})

test('a living spec opens from its path, and from a link', async ({ desk }) => {
  const folder = repoWith({ ...SHOP, [ORDERS]: `${SHOP[ORDERS]}\nSee [refunds](../../${REFUNDS}).\n` })
  await desk.launch(join(folder, ORDERS))
  await desk.article.getByRole('link', { name: 'refunds' }).click()
  await expect(desk.article).toContainText('A refund never exceeds the payment')
})

test('drift shows on Home and leads to its diffs', async ({ desk }) => {
  const folder = repoWith(SHOP)
  commitFiles(folder, { 'src/orders/cart.ts': 'export const minutes = 90\n' })
  trust(desk, folder)
  const page = await desk.launch(folder)
  await expect(page.getByRole('region', { name: 'Living specs' })).toContainText(
    '1 file changed since its spec did',
  )
  await button(page, 'See Drift').click()
  await expect(page.getByRole('region', { name: 'No feature covers these' })).toContainText(
    '+export const minutes = 90',
  )
  commitFiles(folder, { [ORDERS]: SHOP[ORDERS].replace('one hour', '90 minutes') })
  await expect(page.getByRole('heading', { name: 'In sync' })).toBeVisible()
})

test('two specs on one requirement are warned of, and a fold shows its diff first and can be undone', async ({
  desk,
}) => {
  const folder = folderWith({
    ...SHOP,
    'specs/001-a/spec.md': feature('Longer carts', LONGER),
    'specs/002-b/spec.md': feature('Other', LONGER),
  })
  const page = await desk.launch(folder)
  await desk.openSpec('Longer carts')
  await expect(page.getByRole('main')).toContainText('002-b also changes the requirement “Carts expire”')
  await button(page, 'See Deltas').click()
  await button(page, 'Fold Now…').click()
  await expect(page.getByRole('dialog').getByRole('deletion').last()).toHaveText('one hour')
  expect(readText(folder, ORDERS)).toBe(SHOP[ORDERS])
  await button(page, 'Fold').click()
  await expect(page.getByRole('region', { name: 'orders' })).toContainText('Up to date')
  expect(readText(folder, ORDERS)).toContain('two hours')
  await button(page, 'Undo Fold').click()
  await expect(page.getByRole('region', { name: 'orders' })).toContainText('Will change')
  expect(readText(folder, ORDERS)).toBe(SHOP[ORDERS])
})

test('Complete shows the fold first, and can be called off', async ({ desk }) => {
  const folder = folderWith({
    ...SHOP,
    'specs/001-a/spec.md': feature('Longer carts', LONGER),
    'specs/001-a/.spec-context.json': { status: 'implemented', currentStep: 'implement', history: [] },
  })
  const page = await desk.launch(folder)
  await desk.openSpec('Longer carts')
  const complete = desk.footer.getByRole('button', { name: 'Complete' })
  await complete.dblclick()
  await button(page, 'Cancel').click()
  expect(recordOf(folder, 'specs/001-a').status).toBe('implemented')
  await complete.dblclick()
  await button(page, 'Fold and Complete').click()
  await expect(page.getByText('Folded into 1 living spec.')).toBeVisible()
  expect(readText(folder, ORDERS)).toContain('two hours')
  expect(recordOf(folder, 'specs/001-a')).toMatchObject({
    status: 'completed',
    livingSpecs: { synced: ['orders'] },
  })
})

test('an OpenSpec change is archived, and the window follows it', async ({ desk }) => {
  const folder = folderWith({
    'openspec/changes/labels/proposal.md': '# Labels\n\nReturns need labels.',
    'openspec/changes/labels/specs/returns/spec.md': block('ADDED', null, requirement('Requirement: Labels')),
  })
  const page = await desk.launch(folder)
  await desk.openSpec('Labels')
  await desk.openDocument('Deltas')
  await button(page, 'Fold Now…').click()
  await button(page, 'Fold and Archive').click()
  await expect(desk.status).toHaveText('Archived')
  expect(existsSync(join(folder, 'openspec/changes/labels'))).toBe(false)
  await expect((await livingTree(page)).getByRole('treeitem', { name: 'returns' })).toBeVisible()
})

for (const [name, count, row] of [
  ['companion', 14, 'core'],
  ['openspec', 35, 'cli-archive'],
] as const) {
  test(`the ${count} living specs of ${name} are listed`, async ({ desk }) => {
    test.skip(!CORPUS, NO_CORPUS)
    const tree = await livingTree(await desk.launch(join(CORPUS, name)))
    await expect(tree).toContainText(`Capabilities · ${count}`)
    await tree.getByRole('treeitem', { name: row, exact: true }).click()
    await expect(desk.article).toContainText('Purpose')
  })
}
