import { appendFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, resolve } from 'node:path'
import { mergeRecords } from '@core/record/merge'
import { parseRecord, RECORD_FILE, serializeRecord } from '@core/record/stored'
import { ownCommand } from '../agents/own-commands'
import { unlessMissing } from '../system/errors'
import { git } from '../workspace/git'
import type { Workspace } from '../workspace/workspace'

const DRIVER = 'specdesk-record'
const ATTRIBUTE = `${RECORD_FILE} merge=${DRIVER}`

/** Git gives it to `sh` on every system, after it has filled in each `%`. */
const COMMAND = `${ownCommand('specdesk').replaceAll('%', '%%')} merge-driver run %O %A %B`

/** In the clone's own attributes, as the driver is in its own configuration, so that no tracked file changes. */
async function attributesOf(workspace: Workspace) {
  const path = resolve(
    workspace.root,
    (await git(workspace, ['rev-parse', '--git-path', 'info/attributes'])).trim(),
  )
  return { path, routed: (unlessMissing(() => readFileSync(path, 'utf8')) ?? '').includes(ATTRIBUTE) }
}

export const hasMergeDriver = async (workspace: Workspace): Promise<boolean> =>
  (await attributesOf(workspace)).routed

export async function installMergeDriver(workspace: Workspace): Promise<void> {
  const { path, routed } = await attributesOf(workspace)
  await git(workspace, ['config', '--local', `merge.${DRIVER}.name`, 'Specdesk run records'])
  await git(workspace, ['config', '--local', `merge.${DRIVER}.driver`, COMMAND])
  mkdirSync(dirname(path), { recursive: true })
  if (!routed) appendFileSync(path, `\n${ATTRIBUTE}\n`)
}

/** Merges three of git's temporary files into the second. The base is empty when both sides added the record. */
export function mergeFiles(base: string, ours: string, theirs: string): void {
  const read = (path: string, side: string) =>
    parseRecord(readFileSync(path, 'utf8') || '{}', `${side} ${RECORD_FILE}`)
  const merged = mergeRecords(read(base, 'The earlier'), read(ours, 'Our'), read(theirs, 'Their'))
  writeFileSync(ours, serializeRecord(merged, readFileSync(ours, 'utf8')))
}
