import { execFileSync } from 'node:child_process'
import { join } from 'node:path'
import { APP, expect, test } from '../fixtures/desk'
import { folderWith, stateOf } from '../fixtures/folders'
import { CART_PLAN, SHOP } from '../fixtures/specs'

test('the first screen opens a copy of the sample', async ({ desk }) => {
  const original = stateOf(join(APP, 'resources/sample'))
  const page = await desk.launch()
  await page.getByRole('button', { name: 'Try the Sample' }).click()

  await desk.openSpec(/Waiting list/)
  await expect(desk.article.getByText('How many members?')).toBeVisible()
  await desk.comment('MUST be able to leave', 'Even during a hold?')
  await desk.openSpec(/Return reminders/)
  await desk.openDocument(/^Plan/)
  await expect(desk.article.locator('.diagram svg')).toContainText('Outbox')
  expect(stateOf(join(APP, 'resources/sample'))).toEqual(original)
})

test('Open Folder uses the native picker, and the folder becomes a recent one', async ({ desk }) => {
  const folder = folderWith(SHOP)
  const page = await desk.launch()
  // The system's dialog is outside the page, so its answer is given for it.
  await desk.app.evaluate(
    ({ dialog }, path) => void (dialog.showOpenDialog = async () => ({ filePaths: [path] })),
    folder,
  )
  await page.getByRole('button', { name: 'Open Folder' }).click()
  await expect(desk.tree).toContainText('Shopping cart')

  const opening = desk.app.waitForEvent('window')
  await desk.app.evaluate(({ Menu }) =>
    Menu.getApplicationMenu()
      .items.flatMap((menu) => menu.submenu.items)
      .find(({ label }) => label === 'New Window')
      .click(),
  )
  await expect((await opening).getByRole('region', { name: 'Recent' })).toContainText(folder)
})

test('a folder dropped on the window opens', async ({ desk }) => {
  const page = await desk.launch()
  await expect(page.getByText('drop a folder')).toBeVisible()
  const devtools = await page.context().newCDPSession(page)
  const data = { items: [], files: [folderWith(SHOP)], dragOperationsMask: 1 }
  for (const type of ['dragEnter', 'dragOver', 'drop'])
    await devtools.send('Input.dispatchDragEvent', { type, x: 300, y: 300, data })
  await expect(desk.tree).toContainText('Shopping cart')
})

test('each folder has one window, and `specdesk` opens a document in it', async ({ desk }) => {
  const first = folderWith({ ...SHOP, 'specs/001-cart/plan.md': CART_PLAN })
  const second = folderWith({ 'specs/001-maps/spec.md': '# Maps\n' })
  const specdesk = (path) =>
    execFileSync('node', [join(APP, 'bin/specdesk.js'), '--wait', path], { env: desk.env, stdio: 'ignore' })
  await desk.launch(first)
  await expect(desk.tree).toContainText('Shopping cart')

  const opening = desk.app.waitForEvent('window')
  specdesk(second)
  await expect((await opening).getByRole('tree', { name: 'Specs' })).toContainText('Maps')
  specdesk(join(first, 'specs/001-cart/plan.md'))
  await expect(desk.article).toHaveAccessibleName('plan.md')
  expect(desk.app.windows()).toHaveLength(2)
})

test('the last folder, spec, document and window size come back', async ({ desk }) => {
  const size = () => desk.app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].getSize())
  await desk.launch(folderWith({ ...SHOP, 'specs/001-cart/plan.md': CART_PLAN }))
  await desk.openSpec(/Shopping cart/)
  await desk.openDocument(/^Plan/)
  await expect(desk.article).toHaveAccessibleName('plan.md')
  await desk.app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].setSize(1111, 777))
  await expect.poll(size).toEqual([1111, 777])
  await desk.quit()

  await desk.launch()
  await expect(desk.article).toHaveAccessibleName('plan.md')
  expect(await size()).toEqual([1111, 777])
})
