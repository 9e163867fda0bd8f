import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { folderWith, readText } from '../fixtures/folders'
import { dropFile, openForm, PIXEL } from '../fixtures/new-spec'
import { CART_PLAN, CART_SPEC } from '../fixtures/specs'
import { expect, test } from './fixture'

const SPEC = 'specs/001-cart'

/** A test display has no notification service, no dock and nobody to answer a dialog, so the calls are noted. */
function watchDesktop(desk) {
  return desk.app.evaluate(({ app, dialog, Notification }) => {
    const seen = (globalThis.seen = { notifications: [], badge: 0, questions: [] })
    Notification.prototype.show = function () {
      seen.notifications.push(this.title)
      globalThis.notification = this
    }
    app.setBadgeCount = (count) => (seen.badge = count)
    dialog.showMessageBox = async (_parent, { message }) => ({ response: seen.questions.push(message) && 0 })
  })
}
const seenOn = (desk) => desk.app.evaluate(() => globalThis.seen)

async function planFromHome(desk, release) {
  await watchDesktop(desk)
  await desk.openSpec(/Shopping cart/)
  await desk.footer.getByRole('button', { name: 'Plan', exact: true }).click()
  await desk.trust()
  await expect(desk.page.getByRole('tab', { name: /001 Plan/ })).toBeVisible()
  await desk.page.getByRole('button', { name: /^Home/ }).click()
  await expect(desk.page.getByRole('heading', { name: 'Home' })).toBeVisible()
  release()
}

function gate() {
  let release
  return { opened: new Promise((resolve) => (release = resolve)), release }
}

test('a waiting agent shows on Home, notifies, and makes quitting ask', async ({ desk, withClaude }) => {
  const folder = folderWith({ [`${SPEC}/spec.md`]: CART_SPEC })
  const { opened, release } = gate()
  await withClaude(folder, () => opened.then(() => ({ write: { [join(folder, 'cart.js')]: '// early\n' } })))
  await planFromHome(desk, release)
  await expect(desk.page.getByRole('region', { name: 'Needs you' })).toContainText(
    /Claude Code is waiting.* · waiting \d+s/,
  )
  await expect
    .poll(() => seenOn(desk))
    .toMatchObject({ notifications: expect.arrayContaining(['001 Plan needs you']), badge: 1 })

  await desk.app.evaluate(() => globalThis.notification.emit('click'))
  await expect(desk.article).toContainText('Prices include tax')

  await desk.app.evaluate(({ app }) => app.quit())
  await desk.app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].close())
  await expect
    .poll(async () => (await seenOn(desk)).questions)
    .toEqual(['Quit and stop 1 run?', 'Close and stop 1 run?'])
  await expect(desk.page.getByRole('tab', { name: /needs you/ })).toBeVisible()
})

test('a finished step shows its tokens, and its conversation can be resumed', async ({
  desk,
  withClaude,
}) => {
  const folder = folderWith({
    [`${SPEC}/spec.md`]: CART_SPEC,
    '.vscode/settings.json': { 'speckit.notifications.stepComplete': false },
  })
  const { opened, release } = gate()
  await withClaude(folder, () =>
    opened.then(() => ({ write: { [join(folder, SPEC, 'plan.md')]: CART_PLAN } })),
  )
  await planFromHome(desk, release)
  const panel = desk.page.getByRole('region', { name: 'Terminals' })
  await expect(panel.getByRole('tab', { name: /done · \d+s/ })).toBeVisible()
  await expect(panel.locator('header')).toContainText(/\d+K? tokens/)
  expect(await seenOn(desk)).toMatchObject({ notifications: [], badge: 0 })

  await panel.getByRole('button', { name: 'Resume conversation' }).click()
  await expect(panel.getByRole('tab', { selected: true })).not.toContainText('done')
  await expect(panel.getByRole('tabpanel')).toContainText('Done.')
})

test('a spec is made and written in the chosen project, with its image', async ({ desk, withClaude }) => {
  const top = folderWith({
    '.git/HEAD': 'ref: refs/heads/main\n',
    'apps/web/.specify/x': '',
    'services/mail/.specify/x': '',
  })
  const spec = join(top, 'services/mail/specs/001-선물-카드')
  const model = await withClaude(top, () => ({ write: { [join(spec, 'spec.md')]: CART_SPEC } }))
  const form = await openForm(desk.page)
  await form.text.fill('선물 카드')
  await dropFile(form.text, 'drop', 'sketch.png', 'image/png')
  await form.dialog.getByRole('combobox', { name: 'Project' }).selectOption('services/mail')
  await form.create.click()
  await desk.trust()

  await expect(desk.status).toHaveText('Specified')
  expect(model.prompts[0]).toContain('@specs/001-선물-카드/images/request-1.png')
  expect(readFileSync(join(spec, 'images/request-1.png'), 'base64')).toBe(PIXEL)
})

test('an agent refines a steering document', async ({ desk, withClaude }) => {
  const path = '.kiro/steering/tech.md'
  const folder = folderWith({ [path]: '' })
  const model = await withClaude(folder, () => ({
    write: { [join(folder, path)]: '# Tech\n\nUse SQLite.\n' },
  }))
  const { page } = desk
  await page.getByRole('button', { name: 'Steering', exact: true }).click()
  await page.getByRole('treeitem', { name: 'tech.md' }).click()
  await page.getByRole('button', { name: 'Refine…' }).click()
  await page.getByRole('textbox', { name: 'What should change' }).fill('Name the database')
  await page.getByRole('button', { name: /^Refine with/ }).click()
  await desk.trust()

  await expect(page.getByRole('tab', { name: /Refine tech\.md · Claude Code · done/ })).toBeVisible()
  await expect(desk.article).toContainText('Use SQLite.')
  expect(model.prompts[0]).toContain('Name the database')
  expect(readText(folder, path)).toContain('Use SQLite.')
})
