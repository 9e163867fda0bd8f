import { execFileSync } from 'node:child_process'
import { readdirSync, readFileSync } from 'node:fs'
import { resolve } from 'node:path'
import { launchElectron } from '../fixtures/electron.ts'

export const APP = resolve(import.meta.dirname, '../..')

/** Starts an Electron app. Its page gains `paintedWhen(selector, text)`, the time of the first frame that shows a match. */
export async function launch(args, extraEnv) {
  const { ELECTRON_RUN_AS_NODE, ...env } = { ...process.env, ...extraEnv }
  // Otherwise the launch would pay for writing out the workspace that was just made.
  execFileSync('sync')
  const startedAt = Date.now()
  const app = await launchElectron({
    args: [...args, ...(process.getuid?.() === 0 ? ['--no-sandbox'] : [])],
    env,
  })
  const page = await app.firstWindow()
  await page.waitForLoadState('domcontentloaded')
  await page.evaluate(addProbes)
  const painted = (selector, text = '') =>
    page.evaluate((wanted) => window.paintedWhen(...wanted), [selector, text])
  return {
    app,
    page,
    painted,
    startedAt,
    sinceLaunch: async (selector, text?) => (await painted(selector, text)) - startedAt,
    /** From a real click or key, as the page stamps it, to the frame that shows its result. */
    async sinceInput(act, selector, text?) {
      const [paintedAt] = await Promise.all([painted(selector, text), act()])
      return paintedAt - (await page.evaluate(() => window.lastInputAt))
    },
    /** From a change made outside the app to the frame that shows it. */
    async sinceChange(change, selector, text?) {
      const painting = painted(selector, text)
      await page.evaluate(() => undefined)
      change()
      const changedAt = Date.now()
      return (await painting) - changedAt
    },
  }
}

function addProbes() {
  for (const type of ['click', 'keydown', 'input']) {
    addEventListener(type, ({ timeStamp }) => (window.lastInputAt = performance.timeOrigin + timeStamp), true)
  }
  window.paintedWhen = (selector, text) =>
    new Promise((done) => {
      const observer = new MutationObserver(check)
      function check() {
        if (![...document.querySelectorAll(selector)].some(({ textContent }) => textContent.includes(text)))
          return
        observer.disconnect()
        // A task queued from a frame callback runs once that frame is painted.
        requestAnimationFrame(() => setTimeout(() => done(performance.timeOrigin + performance.now())))
      }
      observer.observe(document, { subtree: true, childList: true, characterData: true, attributes: true })
      check()
    })
}

/** A process or a thread, such as git's, may end while it is being read. */
function unlessGone(read, otherwise) {
  try {
    return read()
  } catch (error) {
    if (error.code === 'ENOENT' || error.code === 'ESRCH') return otherwise
    throw error
  }
}

function processTree(pid) {
  const children = unlessGone(() => readdirSync(`/proc/${pid}/task`), []).flatMap((task) =>
    unlessGone(() => readFileSync(`/proc/${pid}/task/${task}/children`, 'utf8'), '')
      .split(' ')
      .filter(Boolean),
  )
  return [pid, ...children.flatMap(processTree)]
}

const total = (app, read) =>
  processTree(app.process().pid).reduce((sum, pid) => sum + unlessGone(() => read(pid), 0), 0)

/** PSS in MiB, on Linux. */
export const memoryOf = (app) =>
  total(
    app,
    (pid) => Number(/^Pss:\s+(\d+)/m.exec(readFileSync(`/proc/${pid}/smaps_rollup`, 'utf8'))[1]) / 1024,
  )

/** Processor time so far in ms, on Linux, which counts it in hundredths of a second. */
export const processorTimeOf = (app) =>
  total(app, (pid) => {
    const fields = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1].split(' ')
    return (Number(fields[11]) + Number(fields[12])) * 10
  })
