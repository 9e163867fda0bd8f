import * as z from 'zod'
import { joinPath } from '@core/paths'
import { REVIEW_FILE } from '@core/review/file-names'
import { specsWithReadings, storiesOf } from '../acceptance/stories'
import { reviewOf } from '../sign-off/reading'
import { orElse } from '../system/errors'
import { specNamed } from '../workspace/specs'
import { operation } from './operation'

/** How far the sign-off of each of these specs has come. One that nobody has begun to sign is not read. */
export const signOffs = operation({ specs: z.array(z.string()) }, ({ specs }, workspace) =>
  specs
    .filter((path) => workspace.files.stat(joinPath(path, REVIEW_FILE)))
    .flatMap((path) => {
      // One that has just gone, or cannot be read, says so on its own row.
      const requirements = orElse(() => reviewOf(specNamed(workspace, path)).requirements, null)
      if (!requirements) return []
      const inState = (wanted: string) => requirements.filter(({ state }) => state === wanted)
      const lapsed = inState('lapsed').map(({ file, line }) => ({ file, line }))
      return { path, total: requirements.length, approved: inState('approved').length, lapsed }
    }),
)

/** The stories that wait for a person to pick a reading, by spec. */
export const ambiguities = operation({}, (_input, workspace) =>
  specsWithReadings(workspace).flatMap((path) => {
    const stories = orElse(() => storiesOf(workspace, specNamed(workspace, path)), [])
    const ids = stories.filter(({ state }) => state === 'ambiguous').map(({ id }) => id)
    return ids.length > 0 ? { path, ids } : []
  }),
)
