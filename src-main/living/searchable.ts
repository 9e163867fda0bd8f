import { documentsOf } from '@core/living/capability'
import type { Searchable } from '@core/search/hits'
import type { WorkspaceFiles } from '../workspace/files'
import { cataloguesOf } from './catalogue'
import { orphansOf } from './orphans'

/** Every living spec and tier, registered or not. */
export const livingDocuments = (files: WorkspaceFiles): Searchable[] =>
  cataloguesOf(files)
    .flatMap((catalogue) => [...catalogue.capabilities, ...orphansOf(files, catalogue)])
    .flatMap(({ spec }) =>
      documentsOf(spec)
        .filter((path) => files.stat(path))
        .map((path) => ({
          path,
          place: { page: 'living', subject: spec, part: path },
          definesRequirements: path === spec,
        })),
    )
