import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from '../fixtures/desk'
import { folderWith, readText } from '../fixtures/folders'
import { SHOP } from '../fixtures/specs'
import { needsUnix } from '../fixtures/systems'

async function openShell(desk, folder = folderWith(SHOP)) {
  needsUnix('bash')
  const page = await desk.launch(folder, { SHELL: '/bin/bash' })
  await expect(desk.tree).toBeVisible()
  await page.keyboard.press('ControlOrMeta+j')
  await desk.trust()
  const terminal = page.getByRole('tabpanel', { name: 'Terminal' })
  await expect(terminal).toContainText(/[$#]/)
  const enter = async (line) => {
    await page.keyboard.insertText(line)
    await page.keyboard.press('Enter')
  }
  return { page, terminal, enter }
}

test('a shell can be searched, copied from, pasted into and resized, and outlives a reload', async ({
  desk,
}) => {
  const { page, terminal, enter } = await openShell(desk)
  await expect(page.getByRole('tab', { name: /^bash · \d+:\d\d/ })).toBeVisible()
  await enter('echo pear$((1+1)) pear$((1+2)); echo https://example.test/$((6*7))')
  await expect(terminal).toContainText('pear2 pear3')

  await page.keyboard.press('ControlOrMeta+f')
  await page.getByRole('textbox', { name: 'Find in terminal' }).fill('pear2')
  await expect(terminal.getByRole('status')).toHaveText('1 of 1')
  await page.keyboard.press('Escape')
  await page.keyboard.press('ControlOrMeta+c')
  await expect.poll(() => desk.app.evaluate(({ clipboard }) => clipboard.readText())).toBe('pear2')
  await page.keyboard.insertText('echo $((2+2))')
  await page.keyboard.press('ControlOrMeta+v')
  await expect(terminal).toContainText('$((2+2))pear2')
  await page.keyboard.press('Enter')
  await expect(terminal).toContainText('4pear2')

  await desk.app.evaluate(({ shell }) => (shell.openExternal = async (url) => void (globalThis.opened = url)))
  await expect(async () => {
    const { x, y } = await terminal.getByText('https://example.test/42').boundingBox()
    await page.mouse.move(x + 20, y + 6)
    await page.mouse.click(x + 40, y + 6)
    expect(await desk.app.evaluate(() => globalThis.opened)).toBe('https://example.test/42')
  }).toPass()

  const sash = page.getByRole('separator', { name: 'Height of the terminals' })
  await sash.press('ArrowUp')
  await page.reload()
  await expect(sash).toHaveAttribute('aria-valuenow', '38')
  await expect(terminal).toContainText('4pear2')
  await terminal.click()
  await enter('exit')
  await expect(terminal).toBeHidden()
})

test('a flood of output leaves the window usable and yields to Ctrl+C, also across a reload', async ({
  desk,
}) => {
  const { page, terminal, enter } = await openShell(desk)
  await enter('yes flood$((1+1))')
  await expect(terminal).toContainText('flood2')
  await desk.openSpec(/Shopping cart/)
  await expect(desk.article).toContainText('Prices include tax')
  await page.reload()
  await expect(terminal).toContainText('flood2')
  await terminal.click()
  await page.keyboard.press('Control+c')
  await expect(terminal).toContainText('^C')
  await enter('seq 60000 | tail -n 59999; echo end$((1+1))')
  await expect(terminal).toContainText(/60000\s*end2/)
})

test('quitting ends what a shell started, even what ignores signals or has lost its parent', async ({
  desk,
}) => {
  test.skip(process.platform !== 'linux', 'It reads /proc')
  const folder = folderWith({
    ...SHOP,
    'linger.sh': 'trap "" HUP TERM; echo $$ >> pids; exec sleep 600\n',
  })
  const { enter } = await openShell(desk, folder)
  await enter('(sh linger.sh &); setsid -w sh linger.sh & sh linger.sh')
  const pids = () => (existsSync(join(folder, 'pids')) ? readText(folder, 'pids').trim().split('\n') : [])
  await expect.poll(pids).toHaveLength(3)
  const isRunning = (pid) =>
    existsSync(`/proc/${pid}`) && !readFileSync(`/proc/${pid}/stat`, 'utf8').includes(') Z')
  expect(pids().filter(isRunning)).toHaveLength(3)

  await desk.quit()
  await expect.poll(() => pids().filter(isRunning)).toEqual([])
})

test("`specdesk` is on a plain shell's PATH", async ({ desk }) => {
  const { terminal, enter } = await openShell(desk)
  await enter('specdesk show 1')
  await expect(terminal).toContainText('how many items?')
})
