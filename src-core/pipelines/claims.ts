/** Where workers say that a task is finished. Only the runner reads it, so a claim is never folded unchecked. */
export const CLAIMS_FILE = '.spec-context.claims.jsonl'

/** What each file held, by its path. Null is a file that is not there. */
export type Prints = Record<string, string | null>

/**
 * Why the disk does not bear out a claim, or null when it does.
 * @param named The files that the task names. Each must be there, unless the task removed it.
 * @param before These, or all of its worker's files for a task that names none, from before it was given out.
 */
export function faultOfClaim(named: string[], before: Prints, now: Prints): string | null {
  const missing = named.filter((file) => !before[file] && !now[file])
  if (missing.length > 0) return `${missing.join(', ')} ${missing.length === 1 ? 'is' : 'are'} not there`
  const watched = Object.keys(before)
  return watched.some((file) => before[file] !== now[file]) ? null : `${watched.join(', ')} did not change`
}
