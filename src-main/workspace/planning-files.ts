import { isMarkdown, nameOf } from '@core/paths'
import type { SpecLocation } from '@core/specs/spec'
import { requireAgreement } from './agreement'
import { commitOnly, uncommittedIn } from './commit'
import type { Workspace } from './workspace'

/** A damaged record's backup, and a draft that is about to be renamed. */
const LEFTOVER = /\.spec-context\.json\.bak-|\.specdesk-[\w-]+\.tmp$/

/** The commit that would hold a spec's own uncommitted files, which are named from its folder. */
export async function planningCommit(
  workspace: Workspace,
  { path }: SpecLocation,
): Promise<{ subject: string; files: string[] }> {
  const files = (await uncommittedIn(workspace, workspace.files.resolve(path))).filter(
    (file) => !LEFTOVER.test(file),
  )
  const parts = new Set(files.filter(isMarkdown).map((file) => file.replace(/\/.*|\.md$/i, '')))
  return { subject: `spec(${nameOf(path)}): ${[...parts].join(', ') || 'record'}`, files }
}

export async function commitPlanning(
  workspace: Workspace,
  spec: SpecLocation,
  agreed: string[],
): Promise<{ subject: string; files: string[] }> {
  const commit = await planningCommit(workspace, spec)
  requireAgreement(commit.files, agreed, 'These would be committed too')
  await commitOnly(workspace, commit.files, commit.subject, workspace.files.resolve(spec.path))
  return commit
}
