import type { Finding } from '@core/checks/finding'
import type { SpecFolder } from '@core/specs/spec'
import { checkFrozen } from '../approval/findings'
import { checkDeltas, checkLivingSpecs } from '../living/check'
import { checkProof } from '../proof/review'
import type { Workspace } from '../workspace/workspace'
import { checkFiles } from './files'
import { checkRequirements } from './requirements'
import { checkTaskList } from './task-list'

/** One kind of check. It has any of the parts. */
export interface Checker {
  /** Runs for each spec that is checked. `run` is the same for all of them, as a key to what they share. */
  spec?: (folder: SpecFolder, workspace: Workspace, run: object) => Finding[] | Promise<Finding[]>
  /** Runs once with all the specs that are checked, to compare them. */
  specs?: (folders: SpecFolder[], workspace: Workspace) => Promise<Finding[]>
  /** Runs once, when no spec is named. */
  workspace?: (workspace: Workspace) => Finding[] | Promise<Finding[]>
}

/** Everything that `specdesk check` runs. */
export const CHECKERS: Checker[] = [
  { spec: checkFiles },
  { spec: checkRequirements },
  { spec: checkTaskList },
  { spec: checkProof },
  { spec: checkFrozen },
  { specs: checkDeltas, workspace: checkLivingSpecs },
]
