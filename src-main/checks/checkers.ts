import type { Finding } from '@core/checks/finding'
import type { SpecFolder } from '@core/specs/spec'
import { checkFrozen } from '../approval/findings'
import { checkDeltas, checkLivingSpecs } from '../living/check'
import { proofChecker } from '../proof/review'
import type { Workspace } from '../workspace/workspace'
import { checkFiles } from './files'
import { checkRequirements } from './requirements'
import { checkTaskList } from './task-list'

/** One kind of check. It has any of the parts. */
export interface Checker {
  /** Runs for each spec that is checked. */
  spec?: (folder: SpecFolder, workspace: Workspace) => Finding[] | Promise<Finding[]>
  /** Runs once with all the specs that are checked, to compare them. */
  specs?: (folders: SpecFolder[], workspace: Workspace) => Promise<Finding[]>
  /** Runs once, when no spec is named. */
  workspace?: (workspace: Workspace) => Finding[] | Promise<Finding[]>
}

/** Everything that `specdesk check` runs. Some remember what they read, so they serve for one run. */
export const checkersFor = (workspace: Workspace): Checker[] => [
  { spec: checkFiles },
  { spec: checkRequirements },
  { spec: checkTaskList },
  { spec: proofChecker(workspace) },
  { spec: checkFrozen },
  { specs: checkDeltas, workspace: checkLivingSpecs },
]
