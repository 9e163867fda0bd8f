const WILDCARDS: Record<string, string> = {
  '**/': '(?:.*/)?',
  '/**': '(?:/.*)?',
  '**': '.*',
  '*': '[^/]*',
  '?': '[^/]',
}
const PIECE = /\*\*\/|\/\*\*$|\*\*|[*?]|[.+^${}()|[\]\\]/g

const compiled = new Map<string, RegExp>()

/** SpecKit Companion's globs. Glob libraries read `[id]` and `(shop)` as patterns; here they are folder names. */
export function fits(glob: string, path: string): boolean {
  const pattern =
    compiled.get(glob) ?? new RegExp(`^${glob.replace(PIECE, (piece) => WILDCARDS[piece] ?? `\\${piece}`)}$`)
  compiled.set(glob, pattern)
  return pattern.test(path)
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
