import { randomUUID } from 'node:crypto'
import { chmodSync, mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { hostname, tmpdir } from 'node:os'
import { join } from 'node:path'
import { setTimeout as delay } from 'node:timers/promises'
import { Refusal } from '@core/refusal'
import { sha256 } from './digest'
import { hasCode, unlessMissing } from './errors'

// SpecKit Companion's lock protocol, so that its editor and its script wait for us and we for them.
const LOCK_FOLDER = join(process.platform === 'win32' ? tmpdir() : '/tmp', 'speckit-companion-locks')
const RETRY_MS = 10
const ABANDONED_MS = 30_000
const GIVE_UP_MS = 60_000

/** Runs an action while holding the cross-process lock for an absolute, resolved path. */
export async function withFileLock<T>(path: string, action: () => Promise<T>): Promise<T> {
  if (mkdirSync(LOCK_FOLDER, { recursive: true })) chmodSync(LOCK_FOLDER, 0o1777)
  const lock = join(LOCK_FOLDER, `${sha256(path).slice(0, 32)}.lock`)
  const token = `${process.pid}:${processScope()}:${randomUUID()}`
  const deadline = Date.now() + GIVE_UP_MS
  while (!acquire(lock, token)) {
    if (Date.now() > deadline) {
      throw new Refusal('busy', `Another program keeps ${path} locked, so nothing was written. Try again.`)
    }
    await delay(RETRY_MS)
  }
  try {
    return await action()
  } finally {
    removeIfHeldBy(lock, token)
  }
}

function acquire(lock: string, token: string): boolean {
  try {
    writeFileSync(lock, token, { flag: 'wx' })
    return true
  } catch (error) {
    if (!hasCode(error, 'EEXIST')) throw error
    const holder = holderOf(lock)
    if (holder !== null && isAbandoned(lock, holder)) removeIfHeldBy(lock, holder)
    return false
  }
}

const holderOf = (lock: string) => unlessMissing(() => readFileSync(lock, 'utf8'))

function removeIfHeldBy(lock: string, token: string): void {
  if (holderOf(lock) === token) rmSync(lock, { force: true })
}

function isAbandoned(lock: string, holder: string): boolean {
  const [pid, scope] = holder.split(':')
  if (scope === processScope() && !isAlive(Number(pid))) return true
  return Date.now() - (unlessMissing(() => statSync(lock).mtimeMs) ?? Date.now()) > ABANDONED_MS
}

/** Where a process id means the same process. */
function processScope(): string {
  const namespace = unlessMissing(() => statSync('/proc/self/ns/pid').ino)
  return namespace === null ? hostname() : `${hostname()}.${namespace}`
}

function isAlive(pid: number): boolean {
  try {
    return process.kill(pid, 0)
  } catch (error) {
    return hasCode(error, 'EPERM')
  }
}
