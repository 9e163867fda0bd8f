import { beforeEach, expect, test, vi } from 'vitest'
import { folderWith, readText } from '../../tests/fixtures/folders'
import { ProcessFamily } from '../agents/process-family'
import { runCheck } from './run-check'
import { needsUnix } from '@tests/fixtures/systems'

/** Both hold the output open, so a check returns only once they have ended. */
const WITH_CHILDREN = '(sleep 600 &); sleep 600 & echo $! > pid'

beforeEach(() => needsUnix('sh'))

test('a check is stopped at its time limit', async () => {
  expect(await runCheck(`${WITH_CHILDREN}; wait`, folderWith(), { limitMs: 200 })).toMatchObject({
    exitCode: 124,
    result: expect.stringContaining('Stopped at its time limit.'),
  })
})

test("a result does not tell the project's place on this machine", async () => {
  expect(await runCheck('echo "at $(pwd -P)/src/cart.ts:3"', folderWith())).toMatchObject({
    result: 'at src/cart.ts:3',
  })
})

test('what a check leaves running is ended, and its own exit code stands', async () => {
  expect(await runCheck(`${WITH_CHILDREN}; exit 3`, folderWith())).toMatchObject({ exitCode: 3 })
})

test('a check that is stopped gives no result, and its children end', async () => {
  const folder = folderWith()
  const stop = new AbortController()
  const running = runCheck('sleep 600 & echo $! > pid; trap wait TERM HUP; wait', folder, {
    signal: stop.signal,
  })
  await vi.waitFor(() => expect(readText(folder, 'pid')).toMatch(/\d\n/), 20_000)
  stop.abort(new Error('Stopped'))
  await expect(running).rejects.toThrow('Stopped')
  expect(new ProcessFamily(Number(readText(folder, 'pid'))).rootExists()).toBe(false)
})
