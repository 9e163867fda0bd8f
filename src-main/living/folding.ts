import { isDeepStrictEqual } from 'node:util'
import { recordedIn, withRecorded, type Recorded } from '@core/living/recorded'
import type { FoldReport } from '@core/living/reports'
import { joinPath } from '@core/paths'
import { Refusal } from '@core/refusal'
import { storedRecordOf } from '@core/specs/describe'
import type { SpecFolder } from '@core/specs/spec'
import { withFileLock } from '../system/file-lock'
import { updateRecord } from '../workspace/record-writer'
import { specNamed } from '../workspace/specs'
import type { Workspace } from '../workspace/workspace'
import { isOpenSpecChange } from './deltas'
import { applyEdits, reversed } from './edits'
import { FoldPlanner, type FoldPlan } from './planner'
import { foldStateOf } from './state'

/** One fold at a time in a project, whichever process asks. */
const exclusively = <T>({ files }: Workspace, { project }: SpecFolder, action: () => Promise<T>) =>
  withFileLock(files.resolve(joinPath(project, 'living-specs.fold')), action)

/** Folds a feature into its living specs, unasked. What is refused is in the report, and is not thrown. */
export function foldSpec(
  workspace: Workspace,
  folder: SpecFolder,
  { force = false } = {},
): Promise<FoldReport> {
  return exclusively(workspace, folder, async () => {
    const isCompanion = !isOpenSpecChange(folder)
    // First, so that a record that does not parse stops the fold before anything is written.
    const recorded = recordedIn(isCompanion ? storedRecordOf(folder) : null)
    const planner = new FoldPlanner(workspace)
    const plan = await planner.plan(folder, force)
    const { report, edits } = plan
    const written = edits.length > 0
    if (written) {
      await planner.pinOthers(edits.flatMap((edit) => ('path' in edit ? edit.path : [])))
      await applyEdits(workspace.files, edits)
      const synced = report.capabilities.filter(({ state }) => state === 'changed').map(({ name }) => name)
      foldStateOf(workspace, report.archive ?? folder.path).update((state) => ({
        ...state,
        fold: { edits, synced },
      }))
    }
    const change = accountOf(plan, recorded)
    const isConcerned = report.capabilities.length + recorded.loaded.length > 0
    if (isCompanion && isConcerned && !isDeepStrictEqual({ ...recorded, ...change }, recorded))
      await updateRecord(workspace, folder, (record) => withRecorded(record, change))
    return { ...report, written, canUndo: written || report.canUndo }
  })
}

/**
 * Marks a spec complete and folds it. An OpenSpec change that cannot be archived is not completed either.
 * There is no report when the spec has nothing to do with living specs.
 */
export async function completeWithFold(
  workspace: Workspace,
  folder: SpecFolder,
  choice: 'fold' | 'force' | 'skip',
  markComplete: () => Promise<void>,
): Promise<FoldReport | undefined> {
  const force = choice === 'force'
  if (choice !== 'skip' && isOpenSpecChange(folder)) {
    const { blocked, capabilities } = (await new FoldPlanner(workspace).plan(folder, force)).report
    const reasons = capabilities.flatMap(({ faults }) => faults.map(({ message }) => message))
    if (blocked) throw new Refusal('conflict', [blocked, ...reasons].join(' '))
  }
  await markComplete()
  if (choice === 'skip') return undefined
  const report = await foldSpec(workspace, specNamed(workspace, folder.path), { force })
  return report.capabilities.length > 0 || report.archive ? report : undefined
}

/** Every capability that was loaded or named ends up as synced, or as skipped with a reason. */
function accountOf({ report, unmarked, digests }: FoldPlan, recorded: Recorded): Partial<Recorded> {
  const refused = report.capabilities.filter(({ state }) => state === 'refused')
  const folded = report.capabilities.filter(({ state }) => state !== 'refused').map(({ name }) => name)
  const synced = [...new Set([...recorded.synced, ...folded])]
  const reasons = new Map<string, Recorded['skipped'][number]>([
    ...recorded.loaded.map((name) => [name, { name, reason: 'The feature has no delta for it.' }] as const),
    ...recorded.skipped.map((entry) => [entry.name, entry] as const),
    ...refused.map(
      ({ name, faults }) => [name, { name, reason: faults.map(({ message }) => message).join(' ') }] as const,
    ),
  ])
  const skipped = [...reasons.values()].filter(({ name }) => !synced.includes(name))
  const now = Object.fromEntries(folded.map((name) => [name, digests?.get(name) ?? '']))
  return {
    synced,
    skipped,
    folded: { ...recorded.folded, ...now },
    ...(unmarked && folded.includes(unmarked) && { unmarked }),
  }
}

/** Puts back what the last fold wrote, unless one of the files has been edited since. Gives the spec's path. */
export function undoFold(workspace: Workspace, folder: SpecFolder): Promise<string> {
  return exclusively(workspace, folder, async () => {
    const store = foldStateOf(workspace, folder.path)
    const { fold } = store.read()
    if (!fold)
      throw new Refusal(
        'not-found',
        `No fold of ${folder.path} was made on this machine, so there is none to undo.`,
      )
    await applyEdits(workspace.files, reversed(fold.edits))
    store.update(({ bases }) => ({ bases }))
    const move = fold.edits.find((edit) => 'from' in edit)
    if (move) return move.from
    await updateRecord(workspace, folder, (record) =>
      withRecorded(record, {
        synced: recordedIn(record).synced.filter((name) => !fold.synced.includes(name)),
      }),
    )
    return folder.path
  })
}
