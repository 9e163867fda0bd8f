import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { readRecord } from '@core/record/record'
import { parseRecord, RECORD_FILE } from '@core/record/stored'
import { attemptsOf } from '@core/record/timing'
import { startStep } from '@core/record/transitions'
import { SPEC_KIT } from '@core/workflows/formats'
import { updateRecord } from '@main/workspace/record-writer'
import { Workspace } from '@main/workspace/workspace'
import { CORPUS, NO_CORPUS } from '../fixtures/corpus'
import { folderWith, readText, recordOf } from '../fixtures/folders'

test('every real record opens, and survives a write with nothing lost', async ({ skip }) => {
  skip(!CORPUS, NO_CORPUS)
  const paths = readdirSync(CORPUS, { recursive: true, encoding: 'utf8' }).filter((path) =>
    path.endsWith(RECORD_FILE),
  )
  expect(paths).not.toHaveLength(0)
  for (const path of paths) {
    const text = readText(CORPUS, path)
    const folder = folderWith({ [join('a', RECORD_FILE)]: text })
    await updateRecord(new Workspace(folder), { path: 'a', project: '', format: SPEC_KIT }, (record) =>
      startStep(record, 'review', { by: 'cli', at: '2100-01-01T00:00:00Z' }),
    )
    const before = parseRecord(text, path)
    const after = recordOf(folder, 'a')
    const { history, transitions, ...rest } = before
    expect(after, path).toMatchObject(rest)
    expect(after.history, path).toEqual(expect.arrayContaining(history ?? transitions ?? []))
    const [was, is] = [readRecord(before), readRecord(after)]
    expect({ ...is, history: is.history.slice(0, -1) }, path).toEqual(was)
    expect(attemptsOf(is.history).slice(0, -1), path).toEqual(attemptsOf(was.history))
  }
})
