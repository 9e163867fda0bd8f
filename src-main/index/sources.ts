import { isMarkdown, isWithin, joinPath } from '@core/paths'
import type { Searchable } from '@core/search/hits'
import { documentsIn, railFilesOf } from '@core/specs/documents'
import type { SpecLocation } from '@core/specs/spec'
import { livingDocuments } from '../living/searchable'
import { surveyFolder } from '../workspace/discovery'
import type { WorkspaceFiles } from '../workspace/files'
import { allSpecFolders } from '../workspace/specs'

/** Names documents for search. It runs on the index thread, and again before a search when files have come or gone. */
type DocumentSource = (files: WorkspaceFiles) => Searchable[]

export const specDocuments = (files: WorkspaceFiles, specs?: SpecLocation[]): Searchable[] =>
  allSpecFolders(files, specs).flatMap((folder) => {
    const steps = documentsIn(folder)
    const { requirementsIn } = folder.format
    return railFilesOf(steps).map((file) => ({
      path: joinPath(folder.path, file),
      place: { page: 'spec', subject: folder.path, part: file },
      definesRequirements:
        file === steps[0]?.file || (requirementsIn !== undefined && isWithin(requirementsIn, file)),
    }))
  })

/** To make further documents searchable, add their source here. The index does the rest. */
export const DOCUMENT_SOURCES: DocumentSource[] = [specDocuments, livingDocuments]

/** Settings, registries, workflows and what git ignores. */
const SAYS_WHERE_DOCUMENTS_ARE = /\.(?:json|ya?ml|gitignore)$/i

/** The specs that hold all of these changes which matter to search. Null when others may matter too. */
export function specsConcerned(files: WorkspaceFiles, changed: Iterable<string>): SpecLocation[] | null {
  const concerned = new Map<string, SpecLocation>()
  for (const path of changed) {
    if ([...concerned.keys()].some((spec) => isWithin(spec, path))) continue
    const { specs, links } = surveyFolder(files, path)
    const spec = links.length === 0 && specs.find((one) => isWithin(one.path, path))
    if (spec) concerned.set(spec.path, spec)
    else if (!isCode(files, path)) return null
  }
  return [...concerned.values()]
}

const isCode = (files: WorkspaceFiles, path: string) =>
  path.startsWith('.git/') ||
  (!isMarkdown(path) && !SAYS_WHERE_DOCUMENTS_ARE.test(path) && files.stat(path)?.isFile() === true)
