import { existsSync, readFileSync, rmSync, utimesSync, writeFileSync } from 'node:fs'
import { setTimeout as delay } from 'node:timers/promises'
import { expect, test, vi } from 'vitest'
import { folderWith } from '@tests/fixtures/folders'
import { lockFileOf, withFileLock } from './file-lock'

async function heldElsewhere() {
  const path = folderWith()
  await withFileLock(path, () => undefined)
  writeFileSync(lockFileOf(path), '1:elsewhere:a')
  return { path, lock: lockFileOf(path) }
}

test('a waiter leaves an abandoned lock alone while another waiter is taking it over', async () => {
  const { path, lock } = await heldElsewhere()
  utimesSync(lock, 0, 0)
  const claim = lockFileOf(`${lock} 1:elsewhere:a`)
  writeFileSync(claim, '2:elsewhere:b')
  const action = vi.fn()
  const waiting = withFileLock(path, action)

  // The other waiter wins, and now holds the lock itself.
  expect(readFileSync(lock, 'utf8')).toBe('1:elsewhere:a')
  writeFileSync(lock, '2:elsewhere:b')
  rmSync(claim)
  await delay(50)
  expect(action).not.toHaveBeenCalled()

  utimesSync(lock, 0, 0)
  await waiting
  expect(action).toHaveBeenCalledOnce()
  expect(existsSync(lock)).toBe(false)
})

test('a lock that stays held ends in a refusal, not in a write without it', async () => {
  const { path, lock } = await heldElsewhere()
  const action = vi.fn()
  const waiting = withFileLock(path, action)
  const later = Date.now() + 61_000
  utimesSync(lock, later / 1000, later / 1000)
  const clock = vi.spyOn(Date, 'now').mockReturnValue(later)
  await expect(waiting).rejects.toThrow('nothing was written')
  clock.mockRestore()
  expect(action).not.toHaveBeenCalled()
  rmSync(lock)
})
