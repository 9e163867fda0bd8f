/** Far more than any real file has, and far less than would overflow the stack of whatever walks it. */
export const DEEPEST = 64

export const TOO_DEEP = `nested more than ${DEEPEST} levels deep`

export function nestsTooDeep(value: unknown, room = DEEPEST): boolean {
  if (typeof value !== 'object' || value === null) return false
  return room === 0 || Object.values(value).some((inner) => nestsTooDeep(inner, room - 1))
}

const GLOB = { characters: 256, wildcards: 3, choices: 16 }

/**
 * Whether picomatch could take very long over a glob: it makes a regular expression, which tries every way to share a
 * name among the wildcards. A `*` that stands for a whole name has only one way.
 */
export function isSlowGlob(glob: string): boolean {
  const count = (pattern: RegExp) => glob.match(pattern)?.length ?? 0
  return (
    glob.length > GLOB.characters ||
    count(/\*+|[)\]}]\+/g) - count(/(?<![^/])\*(?![^/])/g) > GLOB.wildcards ||
    count(/[({,|]/g) > GLOB.choices ||
    /[)}]\+(?!\()/.test(glob)
  )
}

export const SLOW_GLOB = `A glob can have ${GLOB.characters} characters, ${GLOB.wildcards} wildcards besides a lone * and ${GLOB.choices} choices at most, and no repeated group`
