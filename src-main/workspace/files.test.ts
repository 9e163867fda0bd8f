import { symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { folderWith, stateOf } from '@tests/fixtures/folders'
import { WorkspaceFiles } from './files'

test('no path or link leads outside the root', async () => {
  const parent = folderWith({ 'repo/a.md': 'a', 'repo-other/b.md': 'b' })
  symlinkSync(join(parent, 'repo-other'), join(parent, 'repo/link'))
  const files = new WorkspaceFiles(join(parent, 'repo'))
  const before = stateOf(join(parent, 'repo-other'))

  expect(files.readText('a.md')).toBe('a')
  for (const path of ['../repo-other/b.md', 'link/b.md', join(parent, 'repo-other/b.md')]) {
    expect(() => files.readText(path)).toThrow('outside')
  }
  await expect(files.write('link/new/c.md', 'c')).rejects.toThrow('outside')
  expect(stateOf(join(parent, 'repo-other'))).toEqual(before)
})

test('a file past the limit is refused', () => {
  const files = new WorkspaceFiles(folderWith({ 'big.md': Buffer.alloc(10 * 1024 * 1024 + 1) }))
  expect(() => files.readText('big.md')).toThrow('over 10 MB')
})
