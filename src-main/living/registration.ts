import { centralPaths, documentsOf, specPathFor, type Capability, type Layout } from '@core/living/capability'
import { withoutDraftMark } from '@core/living/living-spec'
import {
  hasOldBlock,
  OLD_REGISTRY_FILE,
  readRegistry,
  REGISTRY_FILE,
  splitOldRegistry,
  withEnabled,
  withEntry,
  withSpecPath,
  type NewEntry,
} from '@core/living/registry'
import { isMarkdown, joinPath, nameOf, relativeTo } from '@core/paths'
import { isObject, parseRecord, serializeRecord, storedList } from '@core/record/stored'
import { Refusal } from '@core/refusal'
import { documentKey } from '@core/review/comments'
import { sideFileOf } from '@core/review/file-names'
import type { WorkspaceFiles } from '../workspace/files'
import { applyEdits, type Edit } from './edits'

/** The first change also brings the registry out of its older place. One that does not parse is refused. */
function registryEdits(files: WorkspaceFiles, project: string, change: (text: string) => string): Edit[] {
  const [path, oldPath] = [joinPath(project, REGISTRY_FILE), joinPath(project, OLD_REGISTRY_FILE)]
  const before = files.readTextIfPresent(path)
  const oldText = before === null ? (files.readTextIfPresent(oldPath) ?? '') : ''
  const old = hasOldBlock(oldText) ? splitOldRegistry(oldText) : null
  const text = before ?? old?.registry ?? ''
  readRegistry(text, path)
  return [
    { path, before, after: change(text) },
    ...(old ? [{ path: oldPath, before: oldText, after: old.rest }] : []),
  ]
}

const unlessCentral = (project: string, name: string, spec: string) =>
  centralPaths(project, name).includes(spec) ? undefined : relativeTo(project, spec)

/** Adds reviewed specs to the open folder's registry, and turns living specs on. */
export function register(files: WorkspaceFiles, entries: Required<NewEntry>[]): Promise<void> {
  const add = (text: string, entry: Required<NewEntry>) =>
    withEntry(text, { ...entry, spec: unlessCentral('', entry.name, entry.spec) })
  const reviewed = entries.flatMap(({ spec: path }) => {
    const before = files.readTextIfPresent(path)
    const after = before && withoutDraftMark(before)
    return after === before ? [] : { path, before, after }
  })
  return applyEdits(files, [
    ...registryEdits(files, '', (text) => entries.reduce(add, withEnabled(text))),
    ...reviewed,
  ])
}

/** Moves a spec with its tiers, their comments and its registry entry: all of them, or none. */
export async function moveCapability(
  files: WorkspaceFiles,
  capability: Capability,
  layout: Layout,
  path?: string,
): Promise<{ name: string; from: string; to: string }> {
  const { name, project, spec: from } = capability
  if (capability.dialect === 'openspec')
    throw new Refusal('not-allowed', `OpenSpec looks for ${name} in openspec/specs only, so it stays there.`)
  const to = path ?? (capability.layout === layout ? from : specPathFor(capability, layout))
  if (!isMarkdown(to)) throw new Refusal('bad-input', `${to} is not a Markdown file.`)
  if (to === from) return { name, from, to }
  if (files.stat(to)) throw new Refusal('conflict', `${to} exists already, so ${name} was not moved.`)

  const targets = documentsOf(to)
  const moves = documentsOf(from).flatMap((file, index) => documentMoves(files, file, targets[index] ?? ''))
  const entry = registryEdits(files, project, (text) =>
    withSpecPath(text, name, unlessCentral(project, name, to)),
  )
  await applyEdits(files, [...moves, ...entry])
  return { name, from, to }
}

/** Comments name their document, so they take its new name. */
function documentMoves(files: WorkspaceFiles, from: string, to: string): Edit[] {
  const moves = files.stat(from) ? [{ from, to }] : []
  const before = files.readTextIfPresent(sideFileOf(from))
  if (before === null) return moves
  const stored = parseRecord(before, sideFileOf(from))
  const doc = documentKey([], nameOf(to))
  const reviewComments = storedList(stored, 'reviewComments').map((one) =>
    isObject(one) ? { ...one, doc } : one,
  )
  const after = serializeRecord({ ...stored, reviewComments }, before)
  return [...moves, { from: sideFileOf(from), to: sideFileOf(to) }, { path: sideFileOf(to), before, after }]
}
