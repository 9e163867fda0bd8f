import { untilIdle } from './desk.ts'
import { report } from './report.ts'

const LIMIT = { name: 'of 50 ms', value: 50 }

/** Runs in the main process and in the page. A timer that comes late was held up by one block of that length. */
export function watchForStalls() {
  let [longest, last] = [0, performance.now()]
  let stop
  const timer = setInterval(() => {
    longest = Math.max(longest, performance.now() - last)
    last = performance.now()
    stop?.()
  }, 4)
  // Several tasks can hold up one frame between them, which only the browser can tell.
  const frames = globalThis.document && new PerformanceObserver((list) => note(list.getEntries()))
  const note = (entries) => (longest = Math.max(longest, ...entries.map(({ duration }) => duration)))
  frames?.observe({ type: 'long-animation-frame' })
  globalThis.longestStall = async () => {
    // The debugger may call this in the middle of Node's work on its timers, and clearing one then hangs the process.
    await new Promise((done) => (stop = () => done(clearInterval(timer))))
    note(frames?.takeRecords() ?? [])
    frames?.disconnect()
    return longest
  }
}

/** An action's result, with the longest block of the main process and the longest frame until the app is idle again. */
export async function stallsDuring({ app, page }, act) {
  await untilIdle(app)
  await Promise.all([app, page].map((side) => side.evaluate(watchForStalls)))
  const result = await act()
  await untilIdle(app)
  const [main, frame] = await Promise.all(
    [app, page].map((side) => side.evaluate(() => globalThis.longestStall())),
  )
  return { result, main, frame }
}

/** Two rows from samples of `stallsDuring`, each against the 50 ms that nothing may block for. */
export function reportStalls(what, samples) {
  report(
    `${what}: longest block of the main process`,
    samples.map(({ main }) => main),
    LIMIT,
    1,
  )
  report(
    `${what}: longest frame`,
    samples.map(({ frame }) => frame),
    LIMIT,
    1,
  )
}
