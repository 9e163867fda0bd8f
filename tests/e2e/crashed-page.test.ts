import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { join } from 'node:path'
import { chromium } from '@playwright/test'
import electron from 'electron'
import { APP, expect, test } from '../fixtures/desk'
import { folderWith, readText } from '../fixtures/folders'
import { SHOP } from '../fixtures/specs'

// Playwright gives up on an app whose page crashed, so this test starts the app itself and connects twice.
test('a crashed page comes back on the same spec, and says so', async ({ desk }) => {
  const document = join(folderWith(SHOP), 'specs/001-cart/spec.md')
  const flags = [
    '--remote-debugging-port=0',
    '--disable-gpu',
    ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
  ]
  const app = spawn(electron, [APP, ...flags, document], { env: desk.env, stdio: 'ignore' })
  const exited = once(app, 'exit')
  async function showing(...texts) {
    const port = readText(desk.data, 'chromium/DevToolsActivePort').split('\n')[0]
    const browser = await chromium.connectOverCDP(`http://127.0.0.1:${port}`, { timeout: 10_000 })
    try {
      for (const text of texts) await expect(browser.contexts()[0].pages()[0].getByText(text)).toBeVisible()
      const { processInfo } = await (await browser.newBrowserCDPSession()).send('SystemInfo.getProcessInfo')
      return processInfo.filter(({ type }) => type === 'renderer').map(({ id }) => id)
    } finally {
      await browser.close()
    }
  }

  try {
    let pages
    await expect(async () => (pages = await showing('Prices include tax'))).toPass({ timeout: 60_000 })
    for (const pid of pages) process.kill(pid, 'SIGKILL')
    await expect(() => expect(readText(desk.data, 'logs/specdesk.log')).toContain('The page ended')).toPass({
      timeout: 60_000,
    })
    await expect(() => showing('The window crashed', 'Prices include tax')).toPass({ timeout: 60_000 })
  } finally {
    app.kill()
    await exited
  }
})
