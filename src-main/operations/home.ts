import * as z from 'zod'
import { joinPath } from '@core/paths'
import { REVIEW_FILE } from '@core/review/file-names'
import { reviewOf } from '../sign-off/reading'
import { specNamed } from '../workspace/specs'
import { operation } from './operation'

/** How far the sign-off of each of these specs has come. One that nobody has begun to sign is not read. */
export const signOffs = operation({ specs: z.array(z.string()) }, ({ specs }, workspace) =>
  specs
    .filter((path) => workspace.files.stat(joinPath(path, REVIEW_FILE)))
    .map((path) => {
      const states = reviewOf(specNamed(workspace, path)).requirements.map(({ state }) => state)
      const count = (wanted: string) => states.filter((state) => state === wanted).length
      return { path, total: states.length, approved: count('approved'), lapsed: count('lapsed') }
    }),
)
