import { cpSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { CORPUS, NO_CORPUS } from '../fixtures/corpus.ts'
import { folderWith } from '../fixtures/folders.ts'
import { open, untilIdle } from './desk.ts'
import { report } from './report.ts'

const CLICKS = 3

/** Real workspaces, which nothing was tuned to. A row has the samples of them all. */
export async function measureCorpus({ B }) {
  if (!CORPUS) return console.error(`The rows of real workspaces are left out: ${NO_CORPUS}.`)
  const [cold, warm, clicks] = [[], [], []]
  for (const entry of readdirSync(CORPUS, { withFileTypes: true }).filter((one) => one.isDirectory())) {
    const [folder, data] = [folderWith(), folderWith()]
    cpSync(join(CORPUS, entry.name), folder, { recursive: true })
    for (const times of [cold, warm]) {
      const desk = await open(folder, data)
      times.push(await desk.sinceLaunch('[role=treeitem]'))
      await untilIdle(desk.app)
      if (times === warm) clicks.push(...(await openFromHome(desk)))
      await desk.app.close()
    }
  }
  report('Launch with an empty cache, first rows, real workspaces', cold, B, 2)
  report('Launch to the list, opened before, real workspaces', warm, B, 1.5)
  report('Click to one of the first specs, real workspaces', clicks, B, 0.1)
}

async function openFromHome({ app, page, painted, sinceInput }) {
  const times = []
  for (const card of (await page.locator('.board button').all()).slice(0, CLICKS)) {
    times.push(await sinceInput(() => card.click(), 'article > *, .overview-sheet > *, main .empty'))
    await page.keyboard.press('ControlOrMeta+Shift+H')
    await painted('h1', 'Home')
    await untilIdle(app)
  }
  return times
}
