export const hasCode = (error: unknown, ...codes: string[]): boolean =>
  error instanceof Error && codes.includes((error as NodeJS.ErrnoException).code ?? '')

/** The result of a file system call, or null when the path leads nowhere. Other errors pass. */
export function unlessMissing<T>(call: () => T): T | null {
  try {
    return call()
  } catch (error) {
    if (hasCode(error, 'ENOENT', 'ENOTDIR', 'ELOOP')) return null
    throw error
  }
}

/** For where one thing that cannot be read is no reason to stop reading the others. */
export function orElse<T>(read: () => T, fallback: T): T {
  try {
    return read()
  } catch {
    return fallback
  }
}
