import { setTimeout as delay } from 'node:timers/promises'
import { folderWith } from '../fixtures/folders.ts'
import { memoryOf, processorTimeOf } from './app.ts'
import { activeOf, clickSpec, open, untilIdle } from './desk.ts'
import { report } from './report.ts'
import { folderNameOf, writeSpecs } from './workspaces.ts'

/** V8 collects garbage by itself once a process has been quiet for eight seconds. */
const REST_MS = 15_000

export async function measureMemory({ M }) {
  const folder = writeSpecs(folderWith(), 1000)
  const { app, page, painted } = await open(folder)
  async function reportMemory(what) {
    await untilIdle(app)
    report(what, [memoryOf(app)], M, 1.4)
    await delay(REST_MS)
    await untilIdle(app)
    report(`The same, after ${REST_MS / 1000} seconds of rest`, [memoryOf(app)], M, 1.4)
  }

  await painted('[role=treeitem]', activeOf(1000))
  await clickSpec(page, 'Feature 999')()
  await painted('article')
  await reportMemory('Memory, 1,000 specs and one open')

  for (let number = 998, opened = 0; opened < 200; number--) {
    if (number % 5 === 0) continue
    await page.evaluate(
      (path) => window.specdesk.call('desktop', 'open', { path }),
      `${folder}/${folderNameOf(number)}/spec.md`,
    )
    await painted('h1', `Feature ${number}`)
    opened++
  }
  await reportMemory('Memory after 200 more, opened in turn')

  const before = processorTimeOf(app)
  await delay(5000)
  report('Processor time in 5 idle seconds', [processorTimeOf(app) - before], {
    name: 'of a core',
    value: 5000,
  })
  await app.close()
}
