import { setTimeout as delay } from 'node:timers/promises'
import { hasCode } from './errors'

const WAITS_MS = [10, 20, 50, 100, 200, 400, 800]

/** Windows refuses to replace a file while a virus scanner or an indexer has it open, so it is tried again. */
export async function onceReleased<T>(
  replace: () => T | Promise<T>,
  platform = process.platform,
): Promise<T> {
  for (const wait of platform === 'win32' ? WAITS_MS : []) {
    try {
      return await replace()
    } catch (error) {
      if (!hasCode(error, 'EPERM', 'EACCES', 'EBUSY')) throw error
      await delay(wait)
    }
  }
  return replace()
}
