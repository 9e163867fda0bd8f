import { relativeTo } from '@core/paths'
import type { SpecFolder } from '@core/specs/spec'
import { checkoutOf } from '@core/worktrees/worktree'
import { Workspace } from '../workspace/workspace'

/** The workspace in which to ask git about a path: its worktree, or else the open folder. Start nothing in it. */
export function checkoutFor(workspace: Workspace, path: string): Workspace {
  const checkout = checkoutOf(path)
  if (checkout === '') return workspace
  return new Workspace(workspace.files.resolve(checkout), { checkoutOf: workspace })
}

/** A path as its own checkout names it. */
export const pathInCheckout = (path: string): string => relativeTo(checkoutOf(path), path)

export const specInCheckout = <Spec extends Pick<SpecFolder, 'path' | 'project'>>(spec: Spec): Spec => ({
  ...spec,
  path: pathInCheckout(spec.path),
  project: pathInCheckout(spec.project),
})
