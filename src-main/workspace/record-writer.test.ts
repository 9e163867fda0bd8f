import { expect, test } from 'vitest'
import { SPEC_KIT } from '@core/workflows/formats'
import { folderWith, readText, recordOf, writeFiles } from '@tests/fixtures/folders'
import { updateRecord } from './record-writer'
import { Workspace } from './workspace'

const spec = { path: 'specs/001-a', project: '', format: SPEC_KIT }
const RECORD = 'specs/001-a/.spec-context.json'
const count = (folder) =>
  updateRecord(new Workspace(folder), spec, (record) => ({ ...record, count: (record.count ?? 0) + 1 }))

test('writes at the same time lose nothing', async () => {
  const folder = folderWith({ [`${spec.path}/spec.md`]: '# A\n' })
  await Promise.all(Array.from({ length: 20 }, () => count(folder)))
  expect(recordOf(folder, spec.path)).toMatchObject({ count: 20, status: 'draft', history: [] })
})

test('unknown keys, the BOM, the indent and the line endings survive', async () => {
  const folder = folderWith({ [RECORD]: '\uFEFF{\r\n\t"theirs": true\r\n}' })
  await count(folder)
  expect(readText(folder, RECORD)).toBe('\uFEFF{\r\n\t"theirs": true,\r\n\t"count": 1\r\n}')
})

test.each(['{"status": ', '[]'])('%j is refused and left as it is', async (text) => {
  const folder = folderWith({ [RECORD]: text })
  await expect(count(folder)).rejects.toThrow(RECORD)
  expect(readText(folder, RECORD)).toBe(text)
})

test('a change is made again when a writer that takes no lock got in first', async () => {
  const folder = folderWith({ [RECORD]: {} })
  await updateRecord(new Workspace(folder), spec, (record) => {
    if (!record.theirs) writeFiles(folder, { [RECORD]: { theirs: true } })
    return { ...record, ours: true }
  })
  expect(recordOf(folder, spec.path)).toEqual({ theirs: true, ours: true })
})

test('history can only be added to', async () => {
  const folder = folderWith({ [RECORD]: { history: [{ step: 'plan' }] } })
  const shorten = (record) => ({ ...record, history: [] })
  await expect(updateRecord(new Workspace(folder), spec, shorten)).rejects.toThrow('only be added to')
})

test('a spec that is gone is not made again for its record', async () => {
  await expect(count(folderWith())).rejects.toThrow('is not here any more')
})
