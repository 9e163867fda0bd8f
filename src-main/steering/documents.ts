import { mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { isDeviceName, joinPath, nameOf, parentOf } from '@core/paths'
import { Refusal } from '@core/refusal'
import { documentFolderOf, type DocumentFolder } from '@core/steering/layouts'
import type { Turn } from '../runs/turn'
import { hasCode } from '../system/errors'
import { userPath } from '../system/locations'
import { promptNamed } from '../system/resources'
import type { WorkspaceFiles } from '../workspace/files'

/** Never over a file that is there. */
export function createFile(files: WorkspaceFiles, path: string, text: string): void {
  const real = files.resolve(path)
  mkdirSync(files.resolve(parentOf(path)), { recursive: true })
  try {
    writeFileSync(real, text, { flag: 'wx' })
  } catch (error) {
    throw hasCode(error, 'EEXIST')
      ? new Refusal('conflict', `${path} exists already. Open it, or choose another name.`)
      : error
  }
}

export function createDocument(
  files: WorkspaceFiles,
  project: string,
  place: DocumentFolder,
  name: string,
): string {
  const title = name.replace(/(?:\.instructions)?\.md$/i, '')
  const slug = title
    .normalize('NFC')
    .toLowerCase()
    .match(/[\p{L}\p{M}\p{N}]+/gu)
    ?.join('-')
  if (!slug) throw new Refusal('bad-input', 'A name needs a letter or a digit.')
  if (isDeviceName(slug))
    throw new Refusal('bad-input', `Windows cannot hold a file named ${slug}. Choose another name.`)
  const path = joinPath(project, place.folder, slug + place.ending)
  createFile(files, path, `${place.frontMatter ?? ''}# ${title}\n`)
  return path
}

export function requireDocument(files: WorkspaceFiles, path: string): void {
  if (!documentFolderOf(path) || path.split(/[/\\]/).includes('..') || !files.stat(path)?.isFile())
    throw new Refusal('not-allowed', `${path} is not a steering document.`)
}

/** Gives the place of the copy that is kept, outside the repository. */
export function deleteDocument(files: WorkspaceFiles, path: string): string {
  const folder = userPath('state', 'deleted-steering')
  const copy = join(folder, `${Date.now()}-${nameOf(path)}`)
  mkdirSync(folder, { recursive: true })
  writeFileSync(copy, files.readBytes(path), { flush: true })
  // Of a link, the link goes and its target stays.
  rmSync(join(files.resolve(parentOf(path)), nameOf(path)))
  return copy
}

export function documentTurn(
  files: WorkspaceFiles,
  work: 'create' | 'refine',
  path: string,
  request: string,
): Turn {
  const before = files.readText(path)
  return {
    step: 'steering',
    label: `${work === 'create' ? 'Write' : 'Refine'} ${nameOf(path)}`,
    prompt: promptNamed(`steering-${work}`, { path, request }),
    writable: [path],
    missingOutput: () =>
      (files.readTextIfPresent(path) ?? before) === before ? `${path} has not changed` : null,
  }
}
