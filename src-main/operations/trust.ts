import * as z from 'zod'
import { worktreeNameOf } from '@core/worktrees/worktree'
import { grant, withdraw as forget } from '../trust/ledger'
import { reviewTrust } from '../trust/review'
import { requirePerson } from '../workspace/agent-guard'
import { operation } from './operation'

/** The commands that the folder names and the person has not agreed to. */
export const review = operation({}, (_input, workspace) => reviewTrust(workspace))

/** Trusts the folder with its present commands. With `shown`, one that came after the person looked is left out. */
export const give = operation({ shown: z.array(z.string()).optional() }, ({ shown }, workspace) => {
  requirePerson('trust a folder')
  const reviewed = reviewTrust(workspace)
  const lasting = reviewed.projects.filter((project) => worktreeNameOf(project) === null)
  grant(workspace, shown ?? reviewed.commands.map(({ id }) => id), lasting)
  return reviewed
})

export const withdraw = operation({}, (_input, workspace) => {
  requirePerson('withdraw trust')
  forget(workspace)
  return { root: workspace.root }
})
