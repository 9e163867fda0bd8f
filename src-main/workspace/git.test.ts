import { expect, test } from 'vitest'
import { repoWith } from '@tests/fixtures/git'
import { git } from './git'
import { Workspace } from './workspace'

test('git runs only in a trusted folder', async () => {
  const folder = repoWith({ 'é.md': 'a' })
  await expect(git(new Workspace(folder), ['ls-files'])).rejects.toThrow('not trusted')
  expect(await git(new Workspace(folder, { trusted: true }), ['ls-files'])).toBe('é.md\n')
})
