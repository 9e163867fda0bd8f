import { existsSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as delay } from 'node:timers/promises'
import { expect, test } from 'vitest'
import { CART, projectWith } from '../../tests/fixtures/red-check'
import { withFileLock } from '../system/file-lock'
import { withScratch } from './scratch'

test('scratch worktrees are added one at a time, and then used side by side', async () => {
  const { root, workspace, folder } = projectWith(CART)
  const entries = join(root, '.git/worktrees')
  let [inside, allIn] = [0, undefined]
  const together = new Promise((resolve) => (allIn = resolve))
  const use = () =>
    withScratch(workspace, folder, 'head', async () => {
      if (++inside === 4) allIn(readdirSync(entries).length)
      return together
    })

  const uses = await withFileLock(entries, async () => {
    const begun = Array.from({ length: 4 }, use)
    await delay(300)
    expect(existsSync(entries)).toBe(false)
    return begun
  })
  expect(await Promise.all(uses)).toEqual([4, 4, 4, 4])
  expect(readdirSync(entries)).toEqual([])
})
