import { setTimeout as delay } from 'node:timers/promises'
import { folderWith } from '../fixtures/folders.ts'
import { APP, launch, processorTimeOf } from './app.ts'

export const ROW = '[role=treeitem][aria-level="2"]'
export const open = (folder, data = folderWith()) => launch([APP, folder], { SPECDESK_HOME: data })
export const clickSpec = (page, name) => () => page.getByRole('treeitem', { name }).first().click()
export const activeOf = (count) => `Active · ${count - Math.floor(count / 5)}`

/** Waits until the app has stopped working, so that one sample does not pay for the one before. */
export async function untilIdle(app) {
  for (let before = -Infinity; processorTimeOf(app) - before > 20; await delay(250))
    before = processorTimeOf(app)
}
