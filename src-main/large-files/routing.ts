import { statSync } from 'node:fs'
import { join } from 'node:path'
import { isMarkdown } from '@core/paths'
import { RECORD_FILE } from '@core/record/stored'
import type { Areas } from '../operations'
import { orElse } from '../system/errors'
import type { WorkspaceFiles } from '../workspace/files'

/**
 * The operations whose time grows with a document, and that may run on another thread. Such a one uses only
 * files and the list of runs, and its result is plain JSON.
 */
export const MOVABLE: { [Area in keyof Areas]?: (keyof Areas[Area])[] } = {
  checks: ['taskList'],
  comments: [
    'list',
    'pin',
    'locate',
    'add',
    'edit',
    'reply',
    'resolve',
    'reopen',
    'keep',
    'remove',
    'restore',
  ],
  documents: ['read', 'fields', 'definitions'],
  editing: ['source', 'save', 'draft', 'keepDraft', 'tick'],
  lifecycle: ['setStatus'],
  living: ['fold'],
  overview: ['read'],
  pipelines: ['waves'],
  proof: ['convergence', 'reproduction'],
  review: ['show', 'hold', 'approve', 'request', 'clear', 'edit'],
  revisions: ['status', 'earlierVersion', 'markReviewed', 'sinceReviewed'],
  specs: ['show'],
  workflows: ['ofSpec'],
}

/** A file of this size takes about 15 ms to render. */
const LARGE_BYTES = 100_000
/** As deep as OpenSpec's deltas. */
const DEPTH = 3

/** The spec or the document that a call is about, when the operation is one that may move. */
export function subjectOf(area: string, name: string, input: unknown): string | undefined {
  const names: string[] = Object.hasOwn(MOVABLE, area) ? (MOVABLE[area as keyof Areas] ?? []) : []
  const { spec, path } = (input ?? {}) as Record<string, unknown>
  const subject = spec ?? path
  return names.includes(name) && typeof subject === 'string' ? subject : undefined
}

/** Whether a path is a large file, or a folder with a large document or record. */
export const isLarge = (files: WorkspaceFiles, path: string): boolean =>
  orElse(() => {
    const stats = files.stat(path)
    return stats?.isDirectory() ? holdsLarge(files, path, DEPTH) : (stats?.size ?? 0) > LARGE_BYTES
  }, false)

const holdsLarge = (files: WorkspaceFiles, folder: string, depth: number): boolean =>
  files.list(folder).some((entry) => {
    const { name, parentPath } = entry
    if (entry.isDirectory())
      return (
        depth > 1 && !/^(?:\.|node_modules$)/.test(name) && holdsLarge(files, `${folder}/${name}`, depth - 1)
      )
    const isRead = isMarkdown(name) || name === RECORD_FILE
    return isRead && (statSync(join(parentPath, name), { throwIfNoEntry: false })?.size ?? 0) > LARGE_BYTES
  })
