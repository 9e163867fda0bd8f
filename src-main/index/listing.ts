import { byNumber } from '@core/specs/lookup'
import type { SpecSummary } from '@core/specs/spec'
import { surveyFolder } from '../workspace/discovery'
import type { Workspace } from '../workspace/workspace'
import { SpecCache } from './cache'

/** The whole list in one go, on the calling thread. It looks at every file, and parses the specs that changed. */
export async function listSpecs({ files, events }: Workspace): Promise<SpecSummary[]> {
  const { specs, skipped } = surveyFolder(files)
  for (const message of skipped) events.emit('workspace.problem', message)
  const cache = new SpecCache(files)
  cache.keepOnly(specs)
  const summaries: SpecSummary[] = []
  for (const location of specs) {
    const summary = await cache.check(location)
    if (summary) summaries.push(summary)
  }
  cache.save()
  return summaries.sort(byNumber)
}
