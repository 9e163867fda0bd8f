import { isTrusted } from '../trust/git-commands'
import { currentBranch } from '../workspace/branch'
import { readSettings } from '../workspace/settings'
import { operation } from './operation'

export const describe = operation({}, (_input, workspace) => ({
  name: workspace.name,
  watchProblem: workspace.watchProblem,
  root: workspace.root,
  branch: currentBranch(workspace.root),
  trusted: isTrusted(workspace),
  ...readSettings(workspace),
}))
