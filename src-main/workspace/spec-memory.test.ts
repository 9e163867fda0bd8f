import { statSync, utimesSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as delay } from 'node:timers/promises'
import { expect, test, vi } from 'vitest'
import { folderWith, writeFiles } from '@tests/fixtures/folders'
import { specMemory } from './spec-memory'
import { specNamed } from './specs'
import { Workspace } from './workspace'

const SPEC = 'specs/001-cart/spec.md'

test('a spec is read again once it has changed, even to the same size and time', async () => {
  const workspace = new Workspace(folderWith({ [SPEC]: '# Cart\n' }))
  const read = vi.fn((folder) => folder.read('spec.md'))
  const memory = specMemory(read)
  const recall = () => memory(workspace)(specNamed(workspace, '1'))

  // A file that has only just been written is never taken as known.
  await vi.waitFor(
    () => {
      recall()
      read.mockClear()
      recall()
      expect(read).not.toHaveBeenCalled()
    },
    { timeout: 5000 },
  )

  const path = join(workspace.root, SPEC)
  const { atime, mtime } = statSync(path)
  writeFiles(workspace.root, { [SPEC]: '# Cars\n' })
  utimesSync(path, atime, mtime)
  await delay(100)
  expect(recall()).toBe('# Cars\n')
})
