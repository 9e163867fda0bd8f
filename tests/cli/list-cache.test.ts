import { readdirSync, renameSync, rmSync, utimesSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { specdeskJson } from '../fixtures/cli'
import { folderWith, writeFiles } from '../fixtures/folders'

const TASKS = 'specs/001-cart/tasks.md'
const SPECS = {
  'specs/001-cart/spec.md': '# Cart\n',
  [TASKS]: '- [ ] T001\n',
  'specs/002-tax/spec.md': '# Tax\n',
}

const listOf = (folder, env?) => specdeskJson(folder, ['list'], env)
const uncachedListOf = (folder) => listOf(folder, { SPECDESK_HOME: folderWith() })

test('a list from the cache sees an edit that kept its size and its time, and specs that moved', () => {
  const folder = folderWith(SPECS)
  const backdate = () => utimesSync(join(folder, TASKS), 1e9, 1e9)
  backdate()
  expect(listOf(folder)[1].tasks).toEqual({ done: 0, total: 1 })

  writeFiles(folder, { [TASKS]: '- [x] T001\n' })
  backdate()
  renameSync(join(folder, 'specs/002-tax'), join(folder, 'specs/003-tax'))
  const list = listOf(folder)
  expect(list).toMatchObject([{ path: 'specs/003-tax' }, { tasks: { done: 1, total: 1 } }])
  expect(list).toEqual(uncachedListOf(folder))
})

test('a cache that is damaged, or cannot be written, changes nothing in the list', () => {
  const folder = folderWith(SPECS)
  const list = listOf(folder)
  const caches = join(process.env.SPECDESK_HOME, 'cache')
  const [cache] = readdirSync(caches)
  writeFileSync(join(caches, cache), '{"specs": [')
  expect(listOf(folder)).toEqual(list)

  rmSync(caches, { recursive: true })
  writeFileSync(caches, 'a file where the folder should be')
  expect(listOf(folder)).toEqual(list)
})
