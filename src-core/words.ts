export const plural = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`

const MINUTE = 60_000
const HOUR = 60 * MINUTE
const DAY = 24 * HOUR

/** A rough age in one unit: `4m`, `3h`, `2d`, `5w`. */
export function shortAge(milliseconds: number): string {
  if (milliseconds < HOUR) return `${Math.max(1, Math.floor(milliseconds / MINUTE))}m`
  if (milliseconds < 2 * DAY) return `${Math.floor(milliseconds / HOUR)}h`
  if (milliseconds < 14 * DAY) return `${Math.floor(milliseconds / DAY)}d`
  return `${Math.floor(milliseconds / (7 * DAY))}w`
}

/** A running time: `40s`, `4m 12s`, `1h 5m`. */
export function durationLabel(milliseconds: number): string {
  const seconds = Math.max(0, Math.round(milliseconds / 1000))
  const minutes = Math.floor(seconds / 60)
  if (minutes === 0) return `${seconds}s`
  return minutes < 60 ? `${minutes}m ${seconds % 60}s` : `${Math.floor(minutes / 60)}h ${minutes % 60}m`
}

/** `today`, `yesterday` or a date, by the local calendar. */
export function dayLabel(time: number, now: number): string {
  const midnight = (at: number) => new Date(at).setHours(0, 0, 0, 0)
  const daysAgo = Math.round((midnight(now) - midnight(time)) / DAY)
  if (daysAgo === 0) return 'today'
  if (daysAgo === 1) return 'yesterday'
  return new Date(time).toLocaleDateString('en', { day: 'numeric', month: 'short', year: 'numeric' })
}

/** `defaultWorkflow` and `review.required` in words. */
export function inWords(key: string): string {
  const words = key
    .replace(/([a-z])([A-Z])|[.-]/g, '$1 $2')
    .toLowerCase()
    .replace(/\bai\b/, 'AI')
  return capitalised(words)
}

export const capitalised = (text: string): string => text.replace(/^./u, (first) => first.toUpperCase())

/** The wanted name, or the first of `name-2`, `name-3`… that is not taken. */
export function freeName(wanted: string, isTaken: (name: string) => unknown): string {
  let name = wanted
  for (let count = 2; isTaken(name); count++) name = `${wanted}-${count}`
  return name
}

/** `RegExp.escape`, which Node 20 lacks. */
export const literally = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')

/** A pattern for these words, however they are spaced or wrapped. */
export const phrasePattern = (words: string): string => literally(words.trim()).replace(/\s+/g, '\\s+')

/** One of a few fixed words, as it is meant however it was typed. Any other value is left as it is. */
export const asKeyword = (value: unknown): unknown =>
  typeof value === 'string' ? value.normalize('NFKC').trim().toLowerCase() : value
