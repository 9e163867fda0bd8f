import { expect, test } from '../fixtures/desk'
import { folderWith, readText, writeFiles } from '../fixtures/folders'
import { BACK } from '../fixtures/systems'

const TASKS = 'specs/001-long/tasks.md'
const LONG = Array.from({ length: 3000 }, (_, at) => {
  const phase = at % 10 === 0 ? `\n## Phase ${at / 10 + 1}\n\n` : ''
  return `${phase}- [ ] T${at + 1} Build piece ${at + 1} of the \`long\` list${at % 1000 === 500 ? ' & a **needle**' : ''}.`
}).join('\n')

async function openLong(desk) {
  const folder = folderWith({ [TASKS]: `# Long list\n${LONG}\n` })
  const page = await desk.launch(folder)
  await desk.openSpec(/Long/)
  await expect(desk.article).toContainText('piece 1 of')
  return { folder, page, task: (number) => desk.article.getByText(`piece ${number} of`) }
}

test('a long list is drawn near the view, and find, the outline, Back and copying reach all of it', async ({
  desk,
}) => {
  const { page, task } = await openLong(desk)
  await expect(task(1501)).toHaveCount(0)

  await page.keyboard.press('ControlOrMeta+F')
  await page.getByRole('textbox', { name: 'Find in page' }).fill('& A needle')
  await expect(page.getByRole('search')).toContainText('1 of 3')
  await expect(task(501)).toBeInViewport()
  await page.keyboard.press('Shift+Enter')
  await expect(page.getByRole('search')).toContainText('3 of 3')
  await expect(task(2501)).toBeInViewport()
  await page.keyboard.press('Escape')

  await page
    .getByRole('navigation', { name: 'On this page' })
    .getByRole('button', { name: 'Phase 242' })
    .click()
  await expect(task(2411)).toBeInViewport()
  await page.keyboard.press(BACK)
  await expect(task(2501)).toBeInViewport()

  await page.locator('.document .scroller').evaluate((one) => (one.scrollTop = one.scrollHeight / 2))
  const inView = (selector) =>
    desk.article
      .locator(selector)
      .evaluateAll(
        (all) =>
          all
            .map((one) => one.getBoundingClientRect())
            .filter(({ top, bottom }) => bottom > 0 && top < innerHeight).length,
      )
  await expect(task(2501)).not.toBeInViewport()
  await expect.poll(() => inView('.task')).toBeGreaterThan(5)
  expect(await inView('.gap')).toBe(0)
  await expect(page.locator('.outline [aria-current]')).toHaveText(/Phase 1[45]\d/)

  await desk.article.evaluate((article) => getSelection().selectAllChildren(article))
  await desk.app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].webContents.copy())
  const copied = () => desk.app.evaluate(({ clipboard }) => clipboard.readText())
  await expect.poll(async () => (await copied()).match(/Build piece/g)?.length).toBe(3000)
})

test('far down a long list, a tick, a comment and an outside edit keep their places', async ({ desk }) => {
  const { folder, page, task } = await openLong(desk)
  await page.keyboard.press('ControlOrMeta+F')
  await page.getByRole('textbox', { name: 'Find in page' }).fill('piece 2002 of')
  await expect(task(2002)).toBeInViewport()
  await page.keyboard.press('Escape')

  await page.getByRole('checkbox', { name: 'T2002 done' }).click()
  await expect(page.locator('.spec-header')).toContainText('1 of 3000 tasks')
  expect(readText(folder, TASKS)).toContain('- [x] T2002 ')
  await desk.comment('piece 2003 of', 'Split this.')

  const { y } = await task(2002).boundingBox()
  const edited = readText(folder, TASKS).replace('\n', `\n${'\nNew above.\n'.repeat(40)}`)
  writeFiles(folder, { [TASKS]: edited.replace('piece 2004 of', 'piece 2004 of, reworded,') })
  await expect(task(2004)).toContainText('reworded')
  await expect(task(2004)).toHaveAttribute('data-changed')
  await expect(task(2003).getByRole('note')).toContainText('Split this.')
  await expect.poll(async () => Math.abs((await task(2002).boundingBox()).y - y)).toBeLessThan(2)
})
