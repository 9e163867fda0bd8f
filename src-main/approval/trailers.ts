import { trailersOf } from '@core/approval/approval'
import { parseReview } from '@core/review/sign-off-file'
import type { SpecFolder } from '@core/specs/spec'
import { reviewPathOf } from '../sign-off/reading'
import type { Workspace } from '../workspace/workspace'
import { readableCharges } from './findings'

/** The trailers of a commit that holds a spec's work. */
export function trailersFor(workspace: Workspace, folder: SpecFolder): string[] {
  const stories = readableCharges(workspace, folder)
  if (stories.length === 0) return []
  const path = reviewPathOf(folder)
  // Work that was held to other tests than the frozen ones cannot cite them.
  const frozen = stories.filter(({ duty }) => duty === 'frozen')
  return trailersOf(frozen, parseReview(workspace.files.readTextIfPresent(path), path))
}
