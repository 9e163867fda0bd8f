import type { SpecFolder } from '@core/specs/spec'
import { FORMATS } from '@core/workflows/formats'
import { paced } from '../system/pace'
import { surveyFolder, type Survey } from './discovery'
import { openForListing } from './spec-folders'
import type { Workspace } from './workspace'

/** A survey of the whole folder as it is now. Where there is a window, the index thread makes it. */
export async function surveyOf(workspace: Workspace): Promise<Survey> {
  if (!workspace.options.hasWindow) return surveyFolder(workspace.files)
  const { indexOf } = await import('../index/spec-index')
  const survey = await indexOf(workspace).aside.survey()
  // Formats are compared by identity, and these are copies.
  for (const spec of survey.specs)
    spec.format = FORMATS.find(({ id }) => id === spec.format.id) ?? spec.format
  return survey
}

/** Every spec, opened one at a time, without holding up the thread. */
export async function* eachSpecFolder(workspace: Workspace): AsyncGenerator<SpecFolder> {
  for await (const location of paced((await surveyOf(workspace)).specs)) {
    const folder = openForListing(workspace.files, location)
    if (folder) yield folder
  }
}
