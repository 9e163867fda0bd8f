const WILDCARD = /(\*\*\/|\/\*\*$|\*\*|[*?])/

/** Words and wildcards by turns, with a word, perhaps empty, at each end. */
const piecesByGlob = new Map<string, string[]>()

/**
 * SpecKit Companion's globs. Glob libraries read `[id]` and `(shop)` as patterns; here they are folder names.
 * It follows every way through the path at once, where a regular expression could try them in turn for hours.
 */
export function fits(glob: string, path: string): boolean {
  const pieces = piecesByGlob.get(glob) ?? glob.split(WILDCARD)
  piecesByGlob.set(glob, pieces)
  if (!path.startsWith(pieces[0] ?? '') || !path.endsWith(pieces.at(-1) ?? '')) return false
  let reached = [0]
  for (const piece of pieces) {
    if (piece !== '') reached = offsetsAfter(piece, path, reached)
    if (reached.length === 0) return false
  }
  return reached.at(-1) === path.length
}

/** Where in the path a piece can end, given where it can start. Both are in rising order. */
function offsetsAfter(piece: string, path: string, starts: number[]): number[] {
  if (piece === '?') return starts.filter((at) => at < path.length && path[at] !== '/').map((at) => at + 1)
  if (piece === '/**') return starts.some((at) => (path[at] ?? '/') === '/') ? [path.length] : []
  if (!piece.startsWith('*'))
    return starts.filter((at) => path.startsWith(piece, at)).map((at) => at + piece.length)
  const ends: number[] = []
  for (let at = starts[0] ?? 0, next = 0; at <= path.length; at++) {
    const isStart = starts[next] === at
    if (isStart) next++
    const followsSlash = path[at - 1] === '/'
    const goesOn = piece === '*' ? ends.at(-1) === at - 1 && !followsSlash : piece === '**' || followsSlash
    if (isStart || goesOn) ends.push(at)
  }
  return ends
}

export const fitsAny = (globs: string[], path: string): boolean => globs.some((glob) => fits(glob, path))

/** The part of a glob before its first wildcard. */
export const literalPrefix = (glob: string): string => glob.replace(/[*?].*/, '').replace(/\/$/, '')

/** A path or glob as people type it: perhaps with `./` or Windows separators. */
export const tidyPath = (path: string): string =>
  path
    .trim()
    .replaceAll('\\', '/')
    .replace(/^(\.\/)+/, '')
