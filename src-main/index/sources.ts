import { isWithin, joinPath } from '@core/paths'
import type { Searchable } from '@core/search/hits'
import { documentsIn, railFilesOf } from '@core/specs/documents'
import { livingDocuments } from '../living/searchable'
import type { WorkspaceFiles } from '../workspace/files'
import { allSpecFolders } from '../workspace/specs'

/** Names documents for search. It runs on the index thread, and again before a search when any file has changed. */
type DocumentSource = (files: WorkspaceFiles) => Searchable[]

const specDocuments: DocumentSource = (files) =>
  allSpecFolders(files).flatMap((folder) => {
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
