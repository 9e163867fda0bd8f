import { lastBoundary } from '../record/history'
import type { RunRecord } from '../record/record'
import { furthestOf, STAGES, STEP_STATUSES, type Status } from '../record/status'
import { RECORD_FILE } from '../record/stored'
import { describeSpec } from '../specs/describe'
import type { SpecFolder } from '../specs/spec'

/** The status that a spec would show with no record. */
export const statusByFiles = (folder: SpecFolder): Status =>
  describeSpec({ ...folder, archived: false, files: folder.files.filter(({ file }) => file !== RECORD_FILE) })
    .status

/** The furthest that a closed spec's files or finished steps reach. */
export function reopenedStatus({ history }: RunRecord, byFiles: Status): Status {
  const work = history.filter(({ status, by }) => !status && by !== 'user')
  const finished = STAGES.filter((stage) => lastBoundary(work, stage)?.kind === 'complete')
  return furthestOf([byFiles, ...finished.map((stage) => STEP_STATUSES[stage].settled)])
}
