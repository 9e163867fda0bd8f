import { resolve } from 'node:path'
import { joinPath, relativeTo } from '@core/paths'
import type { SpecLocation } from '@core/specs/spec'
import { SPEC_KIT } from '@core/workflows/formats'
import { worktreeFolder } from '@core/worktrees/worktree'
import { worktreesIn } from '../worktrees/registry'
import { surveyFolder } from './discovery'
import type { WorkspaceFiles } from './files'
import { jsonObjectIn } from './json-object'
import { changeSharedFile } from './shared-file'
import { specAt } from './specs'

const POINTER = '.specify/feature.json'
const VARIABLE = 'SPECIFY_FEATURE_DIRECTORY'

export interface CurrentFeature {
  path: string | null
  /** What chose it, in words. */
  source: string | null
  /** Why the variable or the file names no spec. */
  problem: string | null
}

export const pointerOf = (project: string): string => joinPath(project, POINTER)

/** The pointer is Spec Kit's, and writing it would make any other project look like one of Spec Kit's. */
export const hasSpecKit = (files: WorkspaceFiles, project: string): boolean =>
  files.stat(joinPath(project, SPEC_KIT.marker))?.isDirectory() ?? false

/** In Spec Kit's order: its variable, its file, and then the only feature. Unlike Spec Kit, it writes nothing. */
export function currentFeature(files: WorkspaceFiles, project: string): CurrentFeature {
  const variable = process.env[VARIABLE]
  if (variable) return follow(files, project, variable, VARIABLE)
  if (files.stat(pointerOf(project))) {
    const stored = jsonObjectIn(files, pointerOf(project))
    if (typeof stored.feature_directory === 'string')
      return follow(files, project, stored.feature_directory, POINTER)
    return { path: null, source: POINTER, problem: `${POINTER} has no "feature_directory" that can be read.` }
  }
  const [only, other] = hasSpecKit(files, project)
    ? surveyFolder(files, project).specs.filter(
        (spec) => spec.project === project && spec.format === SPEC_KIT,
      )
    : []
  return only && !other
    ? { path: only.path, source: 'being the only feature', problem: null }
    : { path: null, source: null, problem: null }
}

function follow(files: WorkspaceFiles, project: string, typed: string, source: string): CurrentFeature {
  const named = files.relative(resolve(files.root, project, typed.replaceAll('\\', '/')))
  const moved = worktreesIn(files).find(({ spec }) => spec === named)
  const path = moved ? joinPath(worktreeFolder(moved.name), moved.spec) : named
  const spec = path && files.stat(path) && specAt(files, path)
  return spec
    ? { path: spec.path, source, problem: null }
    : { path: null, source, problem: `${source} names ${typed}, where there is no spec.` }
}

/** It does nothing for a spec that Spec Kit does not work on. */
export async function makeCurrent(
  files: WorkspaceFiles,
  { path, project, format }: SpecLocation,
): Promise<boolean> {
  if (format !== SPEC_KIT || !hasSpecKit(files, project)) return false
  await files.write(
    pointerOf(project),
    `${JSON.stringify({ feature_directory: relativeTo(project, path) })}\n`,
  )
  // It is one person's choice, and an older Spec Kit has no rule that keeps it out of git.
  const rule = `**/${POINTER}`
  if (files.stat('.git')?.isDirectory())
    await changeSharedFile(files, '.git/info/exclude', (text) =>
      text?.includes(rule) ? null : `${text ?? ''}\n${rule}\n`,
    )
  return true
}
