export const median = (samples) => samples.toSorted((a, b) => a - b)[Math.floor(samples.length / 2)]

/** Takes samples one after another. */
export async function repeat(count, sample) {
  const samples = []
  for (let index = 0; index < count; index++) samples.push(await sample(index))
  return samples
}

/** Prints a Markdown row: the samples, and their median as a multiple of a unit that was measured in the same run. */
export function report(what, samples, unit, target?) {
  const [middle, low, high] = [median(samples), Math.min(...samples), Math.max(...samples)].map(Math.round)
  const ratio = median(samples) / unit.value
  const verdict = target === undefined ? '' : `${target} ${unit.name}, ${ratio <= target ? 'met' : 'missed'}`
  console.log(
    `| ${what} | ${middle} (${low}–${high}) ${unit.measure ?? 'ms'} | ${ratio.toFixed(2)} ${unit.name} | ${verdict} |`,
  )
}
