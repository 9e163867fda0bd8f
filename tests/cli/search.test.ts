import { readdirSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { specdesk, specdeskJson } from '../fixtures/cli'
import { folderWith, stateOf, writeFiles } from '../fixtures/folders'
import { SHOP } from '../fixtures/specs'

const placesOf = (folder, ...words) =>
  specdeskJson(folder, ['search', ...words]).map(({ path, line }) => `${path}:${line}`)

test('search finds ids, short words and Chinese, and changes no file', { timeout: 30_000 }, () => {
  const folder = folderWith({
    ...SHOP,
    'specs/004-export/spec.md':
      '\uFEFF# 文件\r\n\r\n用户可以导出文件。\r\nThe UI is plain.\r\nA quick build.\r\n',
    'specs/004-export/contracts/api.yaml': 'operationId: downloadAll\n',
    'specs/005-broken/spec.md': Buffer.from([0xff, 0xfe, 0x00]),
  })
  const before = stateOf(folder)
  expect(specdeskJson(folder, ['search', 'FR-001'])).toMatchObject([
    { path: 'specs/001-cart/spec.md', line: 5, text: '- **FR-001**: A shopper MUST be able to add an item.' },
  ])
  expect(placesOf(folder, 'ui')).toEqual(['specs/004-export/spec.md:4'])
  expect(placesOf(folder, '导出')).toEqual(['specs/004-export/spec.md:3'])
  expect(placesOf(folder, 'download')).toEqual(['specs/004-export/contracts/api.yaml:1'])
  // Words that a wrapped line has parted.
  expect(placesOf(folder, 'keep', 'days')).toEqual(['specs/001-cart/spec.md:6', 'specs/001-cart/spec.md:7'])
  expect(placesOf(folder, 'cart" OR NEAR( * ^col:')).toEqual([])
  expect(specdesk(folder, ['search', ' ']).status).toBe(2)
  expect(stateOf(folder)).toEqual(before)
})

test('search follows the files, and outlives a damaged index', { timeout: 30_000 }, () => {
  const folder = folderWith(SHOP)
  expect(placesOf(folder, 'tax')).toEqual(['specs/001-cart/spec.md:12'])
  rmSync(join(folder, 'specs/001-cart'), { recursive: true })
  writeFiles(folder, { 'specs/002-search/spec.md': '# Search\nby tax\n' })
  expect(placesOf(folder, 'tax')).toEqual(['specs/002-search/spec.md:2'])

  const cache = join(process.env.SPECDESK_HOME, 'cache')
  for (const file of readdirSync(cache)) writeFileSync(join(cache, file), 'not a database'.repeat(99))
  expect(specdesk(folder, ['search', 'tax']).stdout).toBe('specs/002-search/spec.md:2: by tax\n')
})
