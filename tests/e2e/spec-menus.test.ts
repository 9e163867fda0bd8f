import { utimesSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from '../fixtures/desk'
import { folderWith, readText, recordOf, writeFiles } from '../fixtures/folders'
import { CART_PLAN, CART_SPEC } from '../fixtures/specs'
import { scriptAsProvider, WRITE_PLAN } from '../fixtures/stand-in-agent'

const CART = 'specs/001-cart'

test('the sidebar sorts by each key, and its menus act on the picked specs', async ({ desk }) => {
  const begun = (day) => [{ step: 'specify', kind: 'start', by: 'ai', at: `2026-03-0${day}T10:00:00Z` }]
  const folder = folderWith()
  for (const [name, title, status, created, modified] of [
    ['001-apples', 'Apples', 'planned', 2, 6],
    ['002-beans', 'Beans', 'specified', 3, 4],
    ['003-corn', 'Corn', 'ready-to-implement', 1, 5],
  ]) {
    const files = { 'spec.md': `# ${title}\n`, '.spec-context.json': { status, history: begun(created) } }
    const spec = join(folder, 'specs', name)
    writeFiles(spec, files)
    const time = new Date(`2026-03-0${modified}T10:00:00Z`)
    for (const file of [...Object.keys(files), '.']) utimesSync(join(spec, file), time, time)
  }
  writeFiles(desk.data, { 'settings.json': scriptAsProvider(WRITE_PLAN) })
  const page = await desk.launch(folder)
  const row = (name) => desk.tree.getByRole('treeitem', { name })
  const item = (name) => page.getByRole('menuitem', { name })

  for (const [sort, order] of [
    ['Date Modified', [/Apples/, /Corn/, /Beans/]],
    ['Date Created', [/Beans/, /Apples/, /Corn/]],
    ['Number', [/Corn/, /Beans/, /Apples/]],
    ['Workflow Step', [/Beans/, /Apples/, /Corn/]],
  ]) {
    await page.getByRole('button', { name: /^Sort: / }).click()
    await item(sort).click()
    await expect(desk.tree.getByRole('treeitem', { level: 2 })).toHaveText(order)
  }

  await row('Active').click({ button: 'right' })
  await expect(item('Archive')).toBeVisible()
  await expect(item('Delete')).toHaveCount(0)
  await page.keyboard.press('Escape')

  await row('Apples').click()
  await row('Corn').click({ modifiers: ['ControlOrMeta'] })
  await row('Corn').click({ button: 'right' })
  await expect(item('Delete')).toBeVisible()
  await expect(item('Resume')).toHaveCount(0)
  await item('Archive').click()
  await page
    .getByRole('dialog', { name: 'Archive 2 specs?' })
    .getByRole('button', { name: 'Archive' })
    .click()
  await expect(row('Archived · 2')).toBeVisible()
  expect(recordOf(folder, 'specs/002-beans').status).toBe('specified')

  await row('Beans').click({ button: 'right' })
  await item('Resume').click()
  await desk.trust()
  await expect.poll(() => recordOf(folder, 'specs/002-beans').status).toBe('planned')
  expect(readText(folder, 'specs/002-beans/plan.md')).toContain('SQLite')
})

test('Clarify and Analyze run without moving the spec, and Undo calls off a Regenerate', async ({ desk }) => {
  const folder = folderWith({
    [`${CART}/spec.md`]: CART_SPEC,
    [`${CART}/plan.md`]: CART_PLAN,
    [`${CART}/tasks.md`]: '- [ ] T001 Add items\n',
    [`${CART}/.spec-context.json`]: { status: 'ready-to-implement', intent: 'Keep carts', history: [] },
    'steps.txt': '',
  })
  writeFiles(desk.data, {
    'settings.json': {
      ...scriptAsProvider('echo "$SPECDESK_STEP" >> steps.txt'),
      'viewer.activityPanel': false,
    },
  })
  const page = await desk.launch(folder)
  const button = (name) => desk.footer.getByRole('button', { name })
  await desk.openSpec('Shopping cart')
  // Its record has notes, so only the setting keeps it from opening on the Overview.
  await expect(desk.article).toContainText('Prices include tax')
  await button('Clarify').click()
  await desk.trust()
  await expect.poll(() => readText(folder, 'steps.txt')).toBe('clarify\n')
  await desk.openDocument(/^Tasks/)
  await button('Analyze').click()
  await expect.poll(() => readText(folder, 'steps.txt')).toBe('clarify\nanalyze\n')
  await expect(button('Regenerate')).toBeVisible()

  await page.clock.install({ time: 0 })
  await page.clock.pauseAt(3_600_000)
  await button('Regenerate').click()
  await button('Undo').click()
  await page.clock.runFor(9000)
  await expect(button('Implement')).toBeVisible()
  expect(recordOf(folder, CART)).toMatchObject({ status: 'ready-to-implement', history: [] })
})
