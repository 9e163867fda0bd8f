import systemPaths, { type PlatformPath } from 'node:path'

// Between a workspace's paths and the system's. Each takes the system's rules, so that any can be tested anywhere.

/** The workspace path of an absolute one, or null when it is outside. */
export function pathWithin(root: string, absolute: string, paths: PlatformPath = systemPaths): string | null {
  const path = paths.relative(root, absolute)
  const isOutside = path === '..' || path.startsWith(`..${paths.sep}`) || paths.isAbsolute(path)
  return isOutside ? null : path.replaceAll(paths.sep, '/')
}

/**
 * Where a path leads once its links are followed, or null when that is outside. It need not exist yet.
 * @param realPathOf Gives null for what is missing.
 */
export function realPathWithin(
  root: string,
  path: string,
  realPathOf: (absolute: string) => string | null,
  paths: PlatformPath = systemPaths,
): string | null {
  const absolute = paths.resolve(root, path)
  // Merely looking at another computer's share would make Windows sign in to it.
  if (absolute.startsWith('\\\\') && pathWithin(paths.parse(root).root, absolute, paths) === null) return null
  function follow(place: string): string {
    const parent = paths.dirname(place)
    // A drive that is not there is its own parent.
    return realPathOf(place) ?? (parent === place ? place : paths.join(follow(parent), paths.basename(place)))
  }
  const real = follow(absolute)
  return pathWithin(root, real, paths) === null ? null : real
}
