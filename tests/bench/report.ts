export const median = (samples) => samples.toSorted((a, b) => a - b)[Math.floor(samples.length / 2)]

/** Takes samples one after another. */
export async function repeat(count, sample) {
  const samples = []
  for (let index = 0; index < count; index++) samples.push(await sample(index))
  return samples
}

/** Prints a row of a Markdown table, and that table's head before its first row. */
export function printRow(cells) {
  const head = Object.keys(cells)
  if (String(head) !== String(lastHead))
    console.log(`\n| ${head.join(' | ')} |\n|${' --- |'.repeat(head.length)}`)
  lastHead = head
  console.log(`| ${Object.values(cells).join(' | ')} |`)
}
let lastHead

export const spreadOf = (samples, measure = 'ms') =>
  `${Math.round(median(samples))} (${Math.round(Math.min(...samples))}–${Math.round(Math.max(...samples))}) ${measure}`

/** The median as a multiple of a unit that was measured in the same run. */
export const ratioOf = (samples, unit) => `${(median(samples) / unit.value).toFixed(2)} ${unit.name}`

export function report(what, samples, unit, target?) {
  const verdict = median(samples) / unit.value <= target ? 'met' : 'missed'
  printRow({
    'What a user waits for': what,
    'Median (range)': spreadOf(samples, unit.measure),
    Ratio: ratioOf(samples, unit),
    Target: target === undefined ? '' : `${target} ${unit.name}, ${verdict}`,
  })
}
