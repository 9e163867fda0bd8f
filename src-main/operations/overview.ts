import { tracesOf } from '@core/record/overview'
import { describeSpec } from '@core/specs/describe'
import { evidenceFor } from '../approval/findings'
import { lastWriteOf, tasksOf } from '../record/task-list'
import { damageOf } from '../workspace/record-writer'
import { readingOnce } from '../workspace/spec-folders'
import { specNamed } from '../workspace/specs'
import { operation, specName } from './operation'

/** What the Overview, the run strip and the record's notices need beyond the spec itself. */
export const read = operation({ spec: specName }, ({ spec: name }, workspace) => {
  const folder = readingOnce(specNamed(workspace, name))
  const spec = describeSpec(folder)
  return {
    path: folder.path,
    traces: tracesOf(spec, spec.tasks.total > 0 ? tasksOf(folder) : [], evidenceFor(workspace, folder)),
    lastWrite: lastWriteOf(workspace, folder),
    damage: spec.record ? null : damageOf(workspace, folder),
  }
})
