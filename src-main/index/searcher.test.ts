import { rmSync } from 'node:fs'
import { join } from 'node:path'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { folderWith, writeFiles } from '@tests/fixtures/folders'
import { numberedSpecs } from '@tests/fixtures/specs'
import { Workspace } from '../workspace/workspace'
import { Searcher } from './searcher'
import { WordIndex } from './word-index'

const searcherOf = (folder) =>
  new Searcher(new Workspace(folder).files, new WordIndex(join(folderWith(), 'words.sqlite'), '1'))

const found = async (searcher, word) => (await searcher.lines(word, Infinity)).map(({ path }) => path).sort()

const PATHS = `specs/001-s/spec.md specs/001-s/plan.md specs/001-s/contracts/api.md specs/002-s/spec.md
  specs/009-new/spec.md specs/009-new/tasks.md capabilities/cart/spec.md src/cart.spec.md src/cart.ts`.split(
  /\s+/,
)

test('a search that follows changes one by one finds what a new one does', () => {
  const change = fc.tuple(fc.constantFrom(...PATHS), fc.constantFrom('zebra', 'quagga', null))
  return fc.assert(
    fc.asyncProperty(fc.array(fc.array(change, { maxLength: 3 }), { maxLength: 4 }), async (batches) => {
      const folder = folderWith({ ...numberedSpecs(3), 'living-specs.yml': 'enabled: true\n' })
      const searcher = searcherOf(folder)
      await searcher.catchUp()
      for (const batch of batches) {
        for (const [path, word] of batch) {
          if (word) writeFiles(folder, { [path]: `# Title\n\nA ${word}.\n` })
          else rmSync(join(folder, path), { force: true })
        }
        searcher.invalidate(batch.map(([path]) => path))
        expect(await found(searcher, 'zebra')).toEqual(await found(searcherOf(folder), 'zebra'))
      }
    }),
    { seed: 7, numRuns: 60 },
  )
})

test('a change in one spec does not have the others read again', async () => {
  const folder = folderWith(numberedSpecs(2))
  const searcher = searcherOf(folder)
  await searcher.catchUp()
  writeFiles(folder, { 'specs/001-s/plan.md': 'zebra', 'specs/002-s/plan.md': 'zebra', 'src/a.ts': '' })
  searcher.invalidate(['specs/001-s/plan.md', 'src/a.ts'])
  expect(await found(searcher, 'zebra')).toEqual(['specs/001-s/plan.md'])
  searcher.invalidate()
  expect(await found(searcher, 'zebra')).toHaveLength(2)
})
