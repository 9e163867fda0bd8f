import type { Finding } from '@core/checks/finding'
import type { SpecFolder } from '@core/specs/spec'
import type { Workspace } from '../workspace/workspace'
import { checkFiles } from './files'

/** One kind of check. It has either part, or both. */
export interface Checker {
  /** Runs for each spec that is checked. */
  spec?: (folder: SpecFolder, workspace: Workspace) => Finding[] | Promise<Finding[]>
  /** Runs once, when no spec is named. */
  workspace?: (workspace: Workspace) => Finding[] | Promise<Finding[]>
}

/** Everything that `specdesk check` runs. */
export const CHECKERS: Checker[] = [{ spec: checkFiles }]
