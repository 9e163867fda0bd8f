import { setTimeout as delay } from 'node:timers/promises'
import { median, printRow, ratioOf, repeat, spreadOf } from '../report.ts'
import { stallCells } from '../stalls.ts'
import { projectPair } from './projects.ts'

const ONLY = new RegExp(process.env.SPECDESK_BENCH_ROWS ?? '')
const LIMIT_MS = 60_000

/** Prints a row from the samples at one size and at ten times that. A sample is `{ time, main?, frame? }`. */
function reportGrowth(what, through, sizes, unit) {
  const [smaller, larger] = sizes.map((samples) => samples.map(({ time }) => time))
  printRow({
    [through]: what,
    'A tenth': `${Math.round(median(smaller))} ms`,
    'Full size (range)': spreadOf(larger),
    Ratio: ratioOf(larger, unit),
    Growth: `${(median(larger) / median(smaller)).toFixed(1)}×`,
    ...(sizes[0][0].main !== undefined && stallCells(sizes.flat())),
  })
}

export async function timed(act) {
  const start = performance.now()
  await act()
  return { time: performance.now() - start }
}

/** Marks a case that takes too many seconds to be sampled three times. */
export const once = (one) => Object.assign(one, { isSlow: true })

export const sampled = (one, take) => repeat(one.isSlow ? 1 : 3, take)

/** A screen that has changed would otherwise be waited for for ever. */
const inTime = (name, samples) =>
  Promise.race([
    samples,
    delay(LIMIT_MS, null, { ref: false }).then(() =>
      Promise.reject(new Error(`${name} never showed its result.`)),
    ),
  ])

/** Measures every case on each project of a pair in turn, through something that `connect` opens on it. */
export async function measureCases({ through, unit, pair, cases, connect, isCode = false }) {
  const rows = Object.entries(cases)
    .map(([key, one]) => {
      const name = (isCode ? `\`${key}\`` : key) + (pair === 'project' ? '' : `, ${pair}`)
      return { key, one, name, sizes: [] }
    })
    .filter(({ name }) => ONLY.test(name))
  for (const project of rows.length > 0 ? projectPair(pair) : []) {
    const { sample, close } = await connect(project)
    try {
      for (const { key, one, sizes } of rows) sizes.push(await inTime(key, sample(one, key)))
    } catch (error) {
      // It fails the run, but costs it only the rows of this pair that are left.
      console.error(error.message)
      process.exitCode = 1
    } finally {
      await close?.()
    }
  }
  for (const { name, sizes } of rows) if (sizes.length === 2) reportGrowth(name, through, sizes, unit)
}
