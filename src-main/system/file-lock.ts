import { randomUUID } from 'node:crypto'
import {
  chmodSync,
  linkSync,
  mkdirSync,
  readFileSync,
  rmSync,
  statSync,
  utimesSync,
  writeFileSync,
} from 'node:fs'
import { hostname, tmpdir } from 'node:os'
import { join } from 'node:path'
import { setTimeout as delay } from 'node:timers/promises'
import { messageOf, Refusal } from '@core/refusal'
import { sha256 } from './digest'
import { hasCode, unlessMissing } from './errors'

// SpecKit Companion's lock protocol, so that its editor and its script wait for us and we for them.
export const LOCK_FOLDER = join(process.platform === 'win32' ? tmpdir() : '/tmp', 'speckit-companion-locks')
const RETRY_MS = 10
const TOUCH_MS = 5000
const ABANDONED_MS = 30_000
const GIVE_UP_MS = 60_000

export const lockFileOf = (name: string): string => join(LOCK_FOLDER, `${sha256(name).slice(0, 32)}.lock`)

/** Runs an action while holding the cross-process lock for an absolute, resolved path. */
export async function withFileLock<T>(path: string, action: () => T | Promise<T>): Promise<T> {
  const lock = lockFileOf(path)
  const token = `${process.pid}:${processScope()}:${randomUUID()}`
  try {
    await waitFor(lock, token)
  } catch (error) {
    throw new Refusal('busy', `${path} could not be locked, so nothing was written: ${messageOf(error)}`)
  }
  const touching = setInterval(() => unlessMissing(() => utimesSync(lock, new Date(), new Date())), TOUCH_MS)
  try {
    return await action()
  } finally {
    clearInterval(touching)
    if (holderOf(lock) === token) rmSync(lock, { force: true })
  }
}

async function waitFor(lock: string, token: string): Promise<void> {
  if (mkdirSync(LOCK_FOLDER, { recursive: true })) chmodSync(LOCK_FOLDER, 0o1777)
  const deadline = Date.now() + GIVE_UP_MS
  while (!acquire(lock, token)) {
    if (Date.now() > deadline) throw new Error('another program has held it for a minute. Try again.')
    await delay(RETRY_MS)
  }
}

function acquire(lock: string, token: string): boolean {
  const holder = holderOf(lock)
  if (holder === null) return create(lock, token)
  if (!isAbandoned(lock, holder)) return false

  // Two waiters can both find the holder dead, and the slower would remove the lock that the faster has
  // just taken. So removing it takes a lock of its own, under which the holder is read again.
  const claim = lockFileOf(`${lock} ${holder}`)
  if (!acquire(claim, token)) return false
  try {
    if (holderOf(lock) === holder && isAbandoned(lock, holder)) rmSync(lock, { force: true })
  } finally {
    rmSync(claim, { force: true })
  }
  return create(lock, token)
}

/** Linked into place with its token inside, so that a crash never leaves a lock that names nobody. */
function create(lock: string, token: string): boolean {
  const draft = `${lock}.${randomUUID()}`
  writeFileSync(draft, token, { flag: 'wx' })
  try {
    linkSync(draft, lock)
    return true
  } catch (error) {
    if (hasCode(error, 'EEXIST')) return false
    throw error
  } finally {
    rmSync(draft)
  }
}

const holderOf = (lock: string) => unlessMissing(() => readFileSync(lock, 'utf8'))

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

export function isAlive(pid: number): boolean {
  try {
    return process.kill(pid, 0)
  } catch (error) {
    return hasCode(error, 'EPERM')
  }
}
