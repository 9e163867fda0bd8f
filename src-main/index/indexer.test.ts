import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { folderWith, writeFiles } from '@tests/fixtures/folders'
import { numberedSpecs } from '@tests/fixtures/specs'
import { Workspace } from '../workspace/workspace'
import { Indexer } from './indexer'
import { ListFeed } from './list-feed'

/** An index as a new launch finds it, and the titles that its page would hold. */
function start(folder) {
  const [patches, titles] = [[], new Map()]
  function hear(patch) {
    patches.push(patch)
    for (const { path, title } of patch.changed) titles.set(path, title)
    for (const path of patch.removed) titles.delete(path)
    return patch
  }
  const feed = new ListFeed(hear)
  return { indexer: new Indexer(new Workspace(folder).files, feed, () => {}), feed, hear, patches, titles }
}

test('no spec leaves the cache for the page unless its files still say the same', async () => {
  const folder = folderWith(numberedSpecs(120))
  await start(folder).indexer.refresh(null)
  writeFiles(folder, { 'specs/120-s/spec.md': '# Top\n', 'specs/001-s/spec.md': '# Bottom\n' })
  for (const gone of ['119', '002']) rmSync(join(folder, `specs/${gone}-s`), { recursive: true })

  const { indexer, feed, hear, patches, titles } = start(folder)
  const opening = hear(await indexer.opening('number'))
  expect(opening.changed.slice(0, 2).map(({ title }) => title)).toEqual(['Top', 'Spec 118'])
  expect(opening.changed.length).toBeLessThan(60)
  expect(opening.scanning).toBe(true)

  feed.follow()
  await indexer.refresh(null)
  expect(titles.size).toBe(118)
  expect(patches.at(-1).scanning).toBe(false)
  const everSent = patches.flatMap(({ changed }) => changed.map(({ title }) => title))
  expect(everSent.filter((title) => /^Spec (?:1|2|119|120)$/.test(title))).toEqual([])
})

test('a page that loads again hears the whole list in small patches, and only the last calls it whole', async () => {
  const { indexer, feed, hear, patches, titles } = start(folderWith(numberedSpecs(460)))
  await indexer.refresh(null)
  expect(hear(await indexer.opening('name')).changed[0].title).toBe('Spec 1')
  feed.follow()
  expect(titles.size).toBe(460)
  expect(patches.map(({ changed, scanning }) => [changed.length, scanning])).toEqual([
    [40, true],
    [200, true],
    [200, true],
    [20, false],
  ])
})

test('with no cache, the usual places give the first rows, and the scan finds the rest', async () => {
  const elsewhere = { 'apps/shop/specs/009-far/spec.md': '# Far\n' }
  const { indexer, feed, hear, titles } = start(folderWith({ ...numberedSpecs(2), ...elsewhere }))
  await indexer.prepare()
  expect(hear(await indexer.opening('number')).scanning).toBe(true)
  expect([...titles.values()]).toEqual(['Spec 2', 'Spec 1'])
  feed.follow()
  await indexer.refresh(null)
  expect([...titles.values()]).toEqual(['Spec 2', 'Spec 1', 'Far'])

  const alone = start(folderWith(elsewhere))
  await alone.indexer.prepare()
  expect((await alone.indexer.opening('number')).changed).toMatchObject([{ title: 'Far' }])
})
