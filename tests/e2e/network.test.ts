import { once } from 'node:events'
import { createServer } from 'node:http'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import { APP, expect, test } from '../fixtures/desk'
import { launchElectron } from '../fixtures/electron'
import { folderWith, readText, writeFiles } from '../fixtures/folders'
import { programsWith, scriptAsProvider } from '../fixtures/stand-in-agent'
import { tour } from '../fixtures/tour'

/**
 * Starts the app under strace, which sees every process and thread of it, and with Chromium's own log.
 * Given a program, Playwright also leaves out its switches that would keep Chromium quiet.
 */
async function launchObserved(desk, logs, control) {
  const electron = createRequire(import.meta.url)('electron')
  const trace = `strace -f --seccomp-bpf -qq -e trace=connect,sendto,sendmsg,sendmmsg -e signal=none -s 0 -o '${logs}/calls'`
  desk.app = await launchElectron({
    executablePath: join(programsWith({ observed: `exec ${trace} '${electron}' "$@"` }), 'observed'),
    // Chromium's sandbox does not start in a process that is traced.
    args: [
      APP,
      '--disable-gpu',
      '--no-sandbox',
      `--log-net-log=${logs}/net.json`,
      // The control stops once it is logged: to connect, even on loopback, Chromium looks up its route to a public address.
      `--host-resolver-rules=MAP ${control} ^NOTFOUND`,
    ],
    env: { ...desk.env, SHELL: '/bin/sh' },
  })
  desk.page = await desk.app.firstWindow()
}

async function searchExportAndRun(desk) {
  const { page } = desk
  await page.getByRole('group', { name: 'Views' }).getByRole('button', { name: 'Specs' }).click()
  await page.keyboard.press('ControlOrMeta+Shift+F')
  await page.keyboard.type('reminder')
  await expect(page.getByRole('main').locator('mark').first()).toBeVisible()

  await desk.openSpec(/Return reminders/)
  await desk.app.evaluate(
    ({ dialog }, filePath) => void (dialog.showSaveDialog = async () => ({ filePath })),
    join(folderWith(), 'spec.pdf'),
  )
  await page.getByRole('button', { name: 'More actions for this spec' }).click()
  await page.getByRole('menuitem', { name: 'Export as PDF' }).click()
  await expect(page.getByText('Exported to')).toBeVisible()

  await desk.describeFeature('Misspeled wurds would want a dictionary')
  await desk.trust()
  await expect(page.getByRole('tabpanel', { name: 'Terminal' })).toContainText('at work')
  await desk.article.getByRole('link', { name: 'A link' }).hover()
}

test('a full walk through the app makes no network request, from any process or thread', async ({ desk }) => {
  test.skip(process.platform !== 'linux', 'It watches through strace.')
  test.slow()
  const servers = [1, 2, 3, 4].map(() =>
    createServer((_request, response) => response.end()).listen(0, '127.0.0.1'),
  )
  await Promise.all(servers.map((server) => once(server, 'listening')))
  const own = servers.map((server) => `127.0.0.1:${server.address().port}`)
  const logs = folderWith()
  writeFiles(desk.data, {
    'settings.json': scriptAsProvider(
      `echo at work; printf '# Words\\n\\n[A link](http://${own[3]}/link)\\n' > "$SPECDESK_SPEC/spec.md"`,
    ),
  })

  await launchObserved(desk, logs, own[0])
  await tour(desk, () => undefined)
  await searchExportAndRun(desk)
  // That a request would be seen: one each from Chromium, the main thread and a worker.
  await desk.app.evaluate(async ({ net }, [chromium, main, worker]) => {
    const { Worker } = process.getBuiltinModule('node:worker_threads')
    await net.fetch(`http://${chromium}/`).catch(() => undefined)
    await fetch(`http://${main}/`)
    const script = `fetch('http://${worker}/').then(() => process.exit())`
    await new Promise((resolve) => new Worker(script, { eval: true }).on('exit', resolve))
  }, own)
  await desk.quit()
  for (const server of servers) server.close()

  const reached = [...readText(logs, 'calls').matchAll(/sin6?_port=htons\((\d+)\).*?"(.*?)"/g)]
  expect(new Set(reached.map(([, port, address]) => `${address}:${port}`))).toEqual(new Set(own.slice(1, 3)))
  const asked = [...readText(logs, 'net.json').matchAll(/"url":"(?:http|ws)s?:\/\/([^"]+)/g)]
  expect(new Set(asked.map(([, url]) => url))).toEqual(new Set([`${own[0]}/`]))
})
