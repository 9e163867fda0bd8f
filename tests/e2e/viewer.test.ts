import { existsSync, readdirSync, readFileSync, utimesSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { expect, test } from '../fixtures/desk'
import { folderWith, readText, writeFiles } from '../fixtures/folders'
import { CART_PLAN, CART_SPEC } from '../fixtures/specs'
import { BACK } from '../fixtures/systems'

const SPEC = 'specs/001-cart/spec.md'
const TASKS = 'specs/001-cart/tasks.md'
const FILLER = Array.from({ length: 80 }, (_, index) => `Filler ${index}.`).join('\n\n')

async function openCart(desk, files) {
  const folder = folderWith({ [SPEC]: CART_SPEC, ...files })
  const page = await desk.launch(folder)
  await desk.openSpec(/Shopping cart/)
  await expect(desk.article).toBeVisible()
  return { folder, page }
}

test('the header takes over the title, branch and date, and a stale plan says so', async ({ desk }) => {
  const fields =
    '**Feature Branch**: `001-cart`\n**Created**: 2026-03-02\n**Status**: Draft\n**Input**: A cart\n'
  const { folder, page } = await openCart(desk, {
    [SPEC]: CART_SPEC.replace('## Req', `${fields}\n## Req`),
    'specs/001-cart/plan.md': '# Plan\n\nWords.',
  })
  await expect(page.locator('.spec-header')).toContainText('001-cart · Mar 2, 2026')
  await expect(desk.article).toHaveText(/^\s*Input: A cart/, { useInnerText: true })

  utimesSync(join(folder, 'specs/001-cart/plan.md'), 1, 1)
  await desk.openDocument(/Plan/)
  await expect(page.getByText('spec.md was changed after plan.md')).toBeVisible()
})

test('ids, links and find lead somewhere, and Back returns to the same place', async ({ desk }) => {
  const { page } = await openCart(desk, {
    'specs/001-cart/plan.md': `# Plan\n\n${FILLER}\n\nMeets FR-002 in [the code](../../src/pay.ts#L2), like [theirs](../002-pay/plan.md).\n\n${FILLER}\n\nThe end.`,
    'specs/002-pay/plan.md': '# Pay\n\nThe other plan.',
    'src/pay.ts': '// Pay\nexport const pay = 1\n',
  })
  await desk.openDocument(/Plan/)
  const reference = desk.article.getByRole('link', { name: 'FR-002' })
  await reference.hover()
  await expect(page.getByRole('tooltip')).toContainText('A cart MUST keep its items for 30 days.')
  const { y } = await reference.boundingBox()
  const backToThePlan = async () => {
    await page.keyboard.press(BACK)
    await expect.poll(async () => Math.abs((await reference.boundingBox()).y - y)).toBeLessThan(2)
  }

  await reference.click()
  await expect(desk.article.getByText('A cart MUST keep')).toBeInViewport()
  await backToThePlan()
  await desk.article.getByRole('link', { name: 'the code' }).click()
  await expect(desk.article.locator('.hljs-keyword').first()).toHaveText('export')
  await backToThePlan()
  await desk.article.getByRole('link', { name: 'theirs' }).click()
  await expect(desk.article).toContainText('The other plan.')
  await backToThePlan()

  await page.keyboard.press('ControlOrMeta+f')
  await page.getByRole('textbox', { name: 'Find in page' }).fill('filler 79')
  await page.keyboard.press('Enter')
  await expect(page.getByRole('search').filter({ hasText: '2 of 2' })).toBeVisible()
  await expect(desk.article.getByText('Filler 79.').last()).toBeInViewport()

  await page
    .locator('.document > .scroller')
    .evaluate((scroller) => scroller.scrollTo(0, scroller.scrollHeight))
  const end = await desk.article.getByText('The end.').boundingBox()
  expect(end.y + end.height).toBeLessThan((await desk.footer.boundingBox()).y)

  await page.keyboard.press('ControlOrMeta+=')
  await expect
    .poll(() =>
      desk.app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].webContents.getZoomLevel()),
    )
    .toBeGreaterThan(0)
})

test('a task is ticked in place, by mouse or keyboard', async ({ desk }) => {
  const tasks = '---\r\ndescription: x\r\n---\r\n## Setup\r\n- [ ] T001 a\r\n- [ ] T001a b\r\n'
  const { folder, page } = await openCart(desk, { [TASKS]: tasks })
  await desk.openDocument(/Tasks/)
  await desk.article.getByRole('checkbox', { name: 'T001a done' }).click()
  await expect(desk.article.getByRole('heading', { name: /Setup/ })).toHaveAttribute(
    'data-progress',
    '1 of 2',
  )
  expect(readText(folder, TASKS)).toBe(tasks.replace('[ ] T001a', '[x] T001a'))
  await expect(desk.article.getByRole('checkbox', { name: 'T001a done' })).toBeFocused()
  await page.keyboard.press('Space')
  await expect.poll(() => readText(folder, TASKS)).toBe(tasks)
})

test('an edit keeps CRLF, meets a change on disk with a choice, and outlasts a crash', async ({ desk }) => {
  const original = CART_SPEC.replaceAll('\n', '\r\n')
  const { folder, page } = await openCart(desk, { [SPEC]: original })
  const typeAtEnd = async (words) => {
    await page.getByRole('button', { name: 'Edit', exact: true }).click()
    await page.getByRole('textbox', { name: 'Source of spec.md' }).press('ControlOrMeta+End')
    await page.keyboard.insertText(words)
  }
  await typeAtEnd('Mine.\n')
  const theirs = original.replace('add an item', 'add any item')
  writeFiles(folder, { [SPEC]: theirs })
  await expect(page.getByRole('button', { name: 'Save', exact: true })).toBeDisabled()
  await page.getByRole('button', { name: 'Keep Both' }).click()
  await page.getByRole('button', { name: 'Save', exact: true }).click()
  await expect(desk.article).toContainText('Mine.')
  expect(readText(folder, SPEC)).toBe(`${theirs}Mine.\r\n`)

  await typeAtEnd('Unsaved.')
  const drafts = join(desk.data, 'state/drafts')
  await expect.poll(() => readdirSync(drafts).filter((name) => name.endsWith('.json'))).toHaveLength(1)
  const closed = desk.app.waitForEvent('close')
  desk.app.process().kill('SIGKILL')
  await closed
  const again = await desk.launch(folder)
  await desk.openSpec(/Shopping cart/)
  await expect(again.getByText('Your unsaved text was restored.')).toBeVisible()
  await expect(again.getByRole('textbox', { name: 'Source of spec.md' })).toContainText('Unsaved.')
  expect(readText(folder, SPEC)).not.toContain('Unsaved.')
})

test('bad input gets a message that names the cause, and a way to an editor', async ({ desk }) => {
  const messages = {
    huge: ['x'.repeat(11 * 1024 * 1024), 'over 10 MB'],
    deep: [`${'>'.repeat(5000)} x`, 'nested deeper'],
    latin: [Buffer.from('café', 'latin1'), 'not UTF-8'],
  }
  const opened = join(folderWith(), 'opened')
  writeFiles(desk.data, {
    'settings.json': {
      editorCommand: ['node', '-e', 'fs.writeFileSync(process.argv[1], process.argv[2])', opened, '{file}'],
    },
  })
  const { folder, page } = await openCart(desk, {
    ...Object.fromEntries(
      Object.entries(messages).map(([name, [content]]) => [`specs/001-cart/${name}.md`, content]),
    ),
    'specs/001-cart/blank.md': '',
    'specs/001-cart/wide.md': `<div style="position:fixed;inset:0">Cover</div>\n\n## Entities\n\n- **Card**: ${'long/'.repeat(90)}`,
    [TASKS]: '1. One\n2. Two\n',
  })
  for (const [name, [, message]] of Object.entries(messages)) {
    await desk.openDocument(name)
    await expect(page.locator('.document > .scroller')).toContainText(message)
    await expect(page.getByRole('button', { name: 'Edit', exact: true })).toBeHidden()
  }
  await page.getByRole('button', { name: 'Open in Editor' }).click()
  await expect
    .poll(() => existsSync(opened) && readFileSync(opened, 'utf8'))
    .toBe(join(folder, 'specs/001-cart/latin.md'))

  await desk.openDocument('blank')
  await expect(page.getByText('blank.md is empty')).toBeVisible()
  await desk.openDocument('wide')
  await expect(desk.article).toContainText('<div style=')
  expect(await desk.article.evaluate((article) => article.scrollWidth - article.clientWidth)).toBe(0)
  await desk.openDocument(/Tasks/)
  await expect(page.locator('.document > .scroller')).toContainText('No tasks recognised')
  writeFiles(folder, { [TASKS]: '- [x] a\n\n```\n- [ ] b\n' })
  writeFiles(folder, { 'specs/002-new/spec.md': '# Meanwhile\n' })
  await expect(page.locator('.document > .scroller')).toContainText(
    'The code fence on line 3 is never closed',
  )
  await expect(desk.tree).toContainText('Meanwhile')
})

test('a diagram zooms and fills the window, and both exports hold it', async ({ desk }) => {
  const { page } = await openCart(desk, { 'specs/001-cart/plan.md': CART_PLAN })
  await desk.openDocument(/Plan/)
  const widthOf = async (scope) => Math.round((await scope.locator('.diagram svg').boundingBox()).width)
  const natural = await widthOf(desk.article)
  await desk.article.getByRole('button', { name: 'Zoom in' }).click()
  await expect.poll(() => widthOf(desk.article)).toBeGreaterThan(natural)
  await desk.article.getByRole('button', { name: 'Reset zoom' }).click()
  await expect.poll(() => widthOf(desk.article)).toBe(natural)
  await desk.article.getByRole('button', { name: 'Full screen' }).click()
  await expect.poll(() => widthOf(page.getByRole('dialog'))).toBeGreaterThan(natural)
  await page.keyboard.press('Escape')

  const out = folderWith()
  for (const format of ['PDF', 'HTML']) {
    const path = join(out, `cart.${format.toLowerCase()}`)
    // The system's own dialog cannot be driven.
    await desk.app.evaluate(
      ({ dialog }, filePath) => (dialog.showSaveDialog = async () => ({ filePath })),
      path,
    )
    await page.getByRole('button', { name: 'More actions for this spec' }).click()
    await page.getByRole('menuitem', { name: `Export as ${format}` }).click()
    await expect(page.getByText(`Exported to ${path}`)).toBeVisible()
  }
  expect(readFileSync(join(out, 'cart.pdf'), 'latin1')).toMatch(/^%PDF[^]*\/Count 2/)
  const drawn = await desk.app.evaluate(
    async ({ BrowserWindow }, url) => {
      const browser = new BrowserWindow({ show: false })
      await browser.loadURL(url)
      return browser.webContents.executeJavaScript(
        'diagramsDrawn.then(() => document.querySelector(".diagram svg").textContent)',
      )
    },
    pathToFileURL(join(out, 'cart.html')).href,
  )
  expect(drawn).toContain('Basket')
})
