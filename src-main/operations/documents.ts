import * as z from 'zod'
import { definitionsIn } from '@core/documents/definitions'
import { readFacts } from '@core/documents/parser'
import { toSend } from '@core/documents/parts'
import { newerSourceOf } from '@core/documents/staleness'
import { isMarkdown, joinPath } from '@core/paths'
import { outcomeOf, Refusal } from '@core/refusal'
import { describeSpec } from '@core/specs/describe'
import { filesOf } from '@core/specs/documents'
import { closeWatchOf } from '../documents/close-watch'
import { renderingOf } from '../documents/renderings'
import { specNamed } from '../workspace/specs'
import { operation, specName } from './operation'

const path = z.string()

/** A file as a page shows it. `known` are the keys of the parts that the page has. */
export const read = operation(
  { path, known: z.array(z.string()).default([]) },
  ({ path, known }, { files }) => {
    const text = files.readText(path)
    // UTF-16 with no BOM passes for UTF-8, with a NUL between its letters.
    if (text.includes('\0')) throw new Refusal('unreadable', `${path} is not UTF-8 text: it holds NUL bytes.`)
    return toSend(renderingOf(path, text).document, known)
  },
)

/** Says which document is on screen, so that a change to it is told at once. */
export const watch = operation({ path }, ({ path }, workspace) => closeWatchOf(workspace).follow(path))

/** The branch, date and status that a document gives under its title. */
export const fields = operation({ path }, ({ path }, { files }) => readFacts(files.readText(path)).fields)

export const kindOf = operation({ path }, ({ path }, { files }) => {
  const stats = files.stat(path)
  if (!stats) throw new Refusal('not-found', `There is nothing at ${path}.`)
  return stats.isDirectory() ? 'folder' : 'file'
})

export const highlight = operation({ code: z.string(), language: z.string() }, async ({ code, language }) =>
  (await import('../documents/highlight')).highlighted(code, language),
)

/** What each id in a spec, or in one lone document, stands for. */
export const definitions = operation(
  { spec: specName.optional(), path: path.optional() },
  async (input, workspace) => {
    const folder = input.spec === undefined ? undefined : specNamed(workspace, input.spec)
    const paths = folder
      ? filesOf(describeSpec(folder).steps).map((file) => joinPath(folder.path, file))
      : [input.path ?? '']
    const documents = await Promise.all(
      paths
        .filter(isMarkdown)
        .map((path) => outcomeOf(() => ({ path, facts: readFacts(workspace.files.readText(path)) }))),
    )
    return definitionsIn(documents.flatMap((outcome) => (outcome.ok ? outcome.value : [])))
  },
)

/** The document that this one derives from, when that has changed since. */
export const newerSource = operation(
  { spec: specName, file: z.string(), steps: z.array(z.object({ file: z.string().nullable() })) },
  ({ spec, file, steps }, workspace) => newerSourceOf(file, steps, specNamed(workspace, spec).files),
)
