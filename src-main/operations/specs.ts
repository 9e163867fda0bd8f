import { describeSpec } from '@core/specs/describe'
import { byNumber } from '@core/specs/lookup'
import { surveyFolder } from '../workspace/discovery'
import { allSpecFolders, specNamed, summarize } from '../workspace/specs'
import { operation, specName } from './operation'

/** Read from the files, now. */
export const list = operation({}, (_input, { files, events }) => {
  const { specs, skipped } = surveyFolder(files)
  for (const message of skipped) events.emit('workspace.problem', message)
  return allSpecFolders(files, specs).map(summarize).sort(byNumber)
})

/** The list from the cache. From then on, each difference comes as `specs.changed`. */
export const follow = operation({}, async (_input, workspace) => {
  const { indexOf } = await import('../index/spec-index')
  return indexOf(workspace).snapshot()
})

export const show = operation({ spec: specName }, ({ spec }, workspace) =>
  describeSpec(specNamed(workspace, spec)),
)
