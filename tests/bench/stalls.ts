import { untilIdle } from './desk.ts'
import { printRow, ratioOf, spreadOf } from './report.ts'

const LIMIT_MS = 50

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

/** The wait that an action gives, with the longest block of the main process and the longest frame until the app is idle again. */
export async function stallsDuring({ app, page }, act) {
  await untilIdle(app)
  await Promise.all([app, page].map((side) => side.evaluate(watchForStalls)))
  const time = await act()
  await untilIdle(app)
  const [main, frame] = await Promise.all(
    [app, page].map((side) => side.evaluate(() => globalThis.longestStall())),
  )
  return { time, main, frame }
}

/** The worst of the samples on each side, in bold where it is over the limit. */
export function stallCells(samples) {
  function cell(side) {
    const worst = Math.round(Math.max(...samples.map((sample) => sample[side])))
    return Number.isNaN(worst) ? '' : worst > LIMIT_MS ? `**${worst} ms**` : `${worst} ms`
  }
  return { 'Longest block': cell('main'), 'Longest frame': cell('frame') }
}

/** A row from samples of `stallsDuring`. Scrolling has no wait. */
export function reportStalls(what, samples, unit) {
  const times = samples.flatMap(({ time }) => time ?? [])
  printRow({
    Operation: what,
    'Median (range)': times.length > 0 ? spreadOf(times) : '',
    Ratio: times.length > 0 ? ratioOf(times, unit) : '',
    ...stallCells(samples),
  })
}
