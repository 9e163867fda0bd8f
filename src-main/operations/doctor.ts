import * as z from 'zod'
import { examineRecord, isBehind, type Oddity } from '@core/record/diagnosis'
import { readStatus } from '@core/record/record'
import { rankOf } from '@core/record/status'
import { RECORD_FILE } from '@core/record/stored'
import { setStatus } from '@core/record/transitions'
import { outcomeOf } from '@core/refusal'
import { describeSpec, storedRecordOf } from '@core/specs/describe'
import type { SpecFolder } from '@core/specs/spec'
import * as mergeDriver from '../record/merge-driver'
import { foldEvents, stampNow, unfoldedEvents } from '../record/progress'
import { lastWriteOf, tasksOf } from '../record/task-list'
import { sandboxProblem } from '../red-check/sandbox'
import { surveyFolder } from '../workspace/discovery'
import { damageOf, updateRecord } from '../workspace/record-writer'
import { readSettings } from '../workspace/settings'
import { readingOnce } from '../workspace/spec-folders'
import { allSpecFolders, specNamed } from '../workspace/specs'
import { asPersonsOwn, isTrusted } from '../workspace/trust'
import type { Workspace } from '../workspace/workspace'
import { operation, specName } from './operation'

const oddity = (severity: Oddity['severity'], code: string, path: string, message: string): Oddity => ({
  severity,
  code,
  path,
  message,
  fixable: false,
})

/** What is odd about one spec, or about the workspace and all of its specs. It writes only with `fix`. */
export const examine = operation(
  { spec: specName.optional(), fix: z.boolean().default(false) },
  async ({ spec, fix }, workspace) => {
    const folders = spec ? [specNamed(workspace, spec)] : allSpecFolders(workspace.files)
    const found = spec ? [] : await examineWorkspace(workspace, folders)
    for (const folder of folders) {
      const oddities = examineSpec(workspace, readingOnce(folder), spec !== undefined)
      if (!fix || !oddities.some(({ fixable }) => fixable)) {
        found.push(...oddities)
        continue
      }
      await catchUp(workspace, folder)
      found.push(
        oddity('info', 'fixed', folder.path, 'The record is brought up to its files.'),
        ...examineSpec(workspace, specNamed(workspace, folder.path), true),
      )
    }
    return found
  },
)

/** Makes git merge run records by their content, in this clone. */
export const installMergeDriver = operation({}, (_input, workspace) =>
  asPersonsOwn(workspace, 'config', () => mergeDriver.installMergeDriver(workspace)),
)

/** What git calls, with its three temporary files. */
export const mergeFiles = operation(
  { base: z.string(), ours: z.string(), theirs: z.string() },
  ({ base, ours, theirs }) => mergeDriver.mergeFiles(base, ours, theirs),
)

async function examineWorkspace(workspace: Workspace, folders: SpecFolder[]): Promise<Oddity[]> {
  const found = [
    ...readSettings(workspace).problems.map((problem) => oddity('warning', 'settings', '.', problem)),
    ...surveyFolder(workspace.files).skipped.map((reason) => oddity('warning', 'skipped', '.', reason)),
  ]
  const say = (code: string, message: string) => found.push(oddity('info', code, '.', message))
  if (folders.length === 0)
    say(
      'no-specs',
      'No specs were found. If they lie elsewhere, name the place in the setting specDirectories.',
    )
  const unconfined = await sandboxProblem()
  if (unconfined) say('no-sandbox', unconfined)
  if (!isTrusted(workspace))
    say('untrusted', 'The folder is not trusted, so git was not looked at. `specdesk trust` changes that.')
  else {
    const driver = await outcomeOf(() => mergeDriver.hasMergeDriver(workspace))
    if (!driver.ok) say('no-git', `Git cannot be used here: ${driver.message}`)
    else if (!driver.value)
      say(
        'no-merge-driver',
        'Two branches that change one record will conflict. `specdesk merge-driver install` prevents that.',
      )
  }
  return found
}

/** @param named Many specs never have a record, so the lack of one is odd only in a spec that was asked about. */
function examineSpec(workspace: Workspace, folder: SpecFolder, named: boolean): Oddity[] {
  const spec = describeSpec(folder)
  const damage = spec.record ? null : damageOf(workspace, folder)
  const problems = spec.problems.map((problem) => {
    if (problem !== damage?.message) return oddity('error', 'unreadable', spec.path, problem)
    const wayOut = `specdesk record ${spec.path} --${damage.mergeable ? 'merge' : 'reset'}`
    return oddity(
      'error',
      'record-damaged',
      spec.path,
      `${problem} \`${wayOut}\` repairs it and keeps a backup.`,
    )
  })
  if (problems.length > 0) return problems

  const backups = workspace.files
    .list(folder.path)
    .filter(({ name }) => name.startsWith(`${RECORD_FILE}.bak-`))
    .map(({ name }) =>
      oddity(
        'info',
        'backup',
        spec.path,
        `${name} is the backup of a damaged record. Delete it once you need nothing from it.`,
      ),
    )
  const stored = storedRecordOf(folder)
  const unfolded = unfoldedEvents(workspace, folder).length
  if (!stored && !named && unfolded === 0) return backups
  const lastWrite = lastWriteOf(workspace, folder)
  return [
    ...examineRecord({
      spec,
      stored: stored ?? {},
      tasks: tasksOf(folder),
      unfolded,
      lastWrite,
      now: Date.now(),
    }),
    ...backups,
  ]
}

/** Forward only, and as a decision rather than as work, so that it invents no times. */
async function catchUp(workspace: Workspace, folder: SpecFolder): Promise<void> {
  await foldEvents(workspace, folder)
  const spec = describeSpec(specNamed(workspace, folder.path))
  if (!isBehind(spec)) return
  await updateRecord(workspace, folder, (record) =>
    rankOf(spec.status) > rankOf(readStatus(record))
      ? setStatus(record, spec.status, stampNow('derive'))
      : record,
  )
}
