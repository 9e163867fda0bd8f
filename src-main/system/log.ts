import { appendFileSync, mkdirSync, renameSync, statSync } from 'node:fs'
import { inspect } from 'node:util'
import { userPath } from './locations'

const SIZE_LIMIT = 1024 * 1024

export const logPath = (): string => userPath('logs', 'specdesk.log')

export function log(what: unknown): void {
  try {
    mkdirSync(userPath('logs'), { recursive: true })
    appendFileSync(
      logPath(),
      `${new Date().toISOString()} ${typeof what === 'string' ? what : inspect(what)}\n`,
    )
    if (statSync(logPath()).size > SIZE_LIMIT) renameSync(logPath(), `${logPath()}.old`)
  } catch {
    // Such as on a full disk, which may be the very thing to log.
    console.error(what)
  }
}

/** An error that nothing caught is logged. Ending the app over it would stop every agent in mid-run. */
export function logCrashes(): void {
  process.on('uncaughtException', log)
  process.on('unhandledRejection', log)
}
