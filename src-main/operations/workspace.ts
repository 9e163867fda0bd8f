import { requirePerson } from '../workspace/agent-guard'
import { currentBranch } from '../workspace/branch'
import { readSettings } from '../workspace/settings'
import { grantTrust, isTrusted } from '../workspace/trust'
import { operation } from './operation'

export const describe = operation({}, (_input, workspace) => ({
  name: workspace.name,
  root: workspace.root,
  branch: currentBranch(workspace.root),
  trusted: isTrusted(workspace),
  ...readSettings(workspace),
}))

export const trust = operation({}, (_input, workspace) => {
  requirePerson('trust a folder')
  grantTrust(workspace)
  return { root: workspace.root }
})
