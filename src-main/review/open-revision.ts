import { changedSections, successorOf, type Revision } from '@core/review/revision'
import { isLive } from '@core/runs/run'
import { runsOf } from '../runs/runs'
import type { Workspace } from '../workspace/workspace'
import type { Subject } from './subject'
import {
  bytesNow,
  differingFiles,
  isElsewhere,
  readCopy,
  textIn,
  writeCopy,
  type Bytes,
  type UndoCopy,
} from './undo-copy'

export interface OpenCopy extends UndoCopy {
  after: Bytes
  state: Revision['state']
}

/** The copy of a turn that is running, or that changed something and is not yet kept. */
export function openCopy(workspace: Workspace, subject: Subject): OpenCopy | null {
  const copy = readCopy(workspace, subject)
  if (!copy) return null
  const runs = workspace.options.runsElsewhere?.() ?? runsOf(workspace).list()
  const run = runs.find(
    ({ spec, step, startedAt }) =>
      spec === (subject.spec?.path ?? null) && step === copy.step && startedAt >= copy.startedAt,
  )
  if ((run && isLive(run)) || isElsewhere(copy)) return { ...copy, after: copy.before, state: 'running' }

  const wasCutShort = copy.after === null && copy.pid !== process.pid
  const after = copy.after ?? (wasCutShort || run ? bytesNow(workspace, subject) : copy.before)
  if (wasCutShort) writeCopy(workspace, subject, { ...copy, after })
  if (differingFiles(copy.before, after).length === 0) return null
  return { ...copy, after, state: copy.undone ? 'undone' : 'ready' }
}

export function revisionOf(workspace: Workspace, subject: Subject): Revision | null {
  const copy = openCopy(workspace, subject)
  if (!copy) return null
  const { kind, state, asks } = copy
  const now = bytesNow(workspace, subject)
  const files = differingFiles(copy.before, copy.after).map((file) => {
    const [before, after] = [textIn(copy.before, file), textIn(copy.after, file)]
    const asked =
      kind === 'refine' ? asks.flatMap((ask) => (ask.file === file ? (ask.line ?? []) : [])) : undefined
    const changedSince = now[file] !== (state === 'undone' ? copy.before : copy.after)[file]
    const shown = state === 'ready' ? textIn(now, file) : after
    return { file, before, after, sections: changedSections(before ?? '', shown ?? '', asked), changedSince }
  })
  const placed = asks.map((ask) => ({
    ...ask,
    line: ask.line && successorOf(textIn(copy.before, ask.file) ?? '', textIn(now, ask.file) ?? '', ask.line),
  }))
  return { kind, state, asks: placed, files }
}
