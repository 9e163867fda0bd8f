import { parseRecord, RECORD_FILE } from '@core/record/stored'
import { mainFileOf } from '@core/specs/documents'
import type { SpecFolder } from '@core/specs/spec'
import type { Format } from '@core/workflows/formats'
import { formatOfWorkflow, plainFormatOf, stepsOf } from '@core/workflows/steps'
import type { Workflow } from '@core/workflows/workflow'
import { orElse } from '../system/errors'
import type { WorkspaceFiles } from '../workspace/files'
import { definitionNamed } from './catalogue'

export const COMPANION_EXTENSION = '.specify/extensions/companion'

/** A spec's format, with the steps of the workflow that its record names, or else of its project's default. */
export function followedFormat(files: WorkspaceFiles, folder: SpecFolder): Format {
  const { format } = folder
  const names = folder.files.map(({ file }) => file)
  const { workflow: named } = names.includes(RECORD_FILE)
    ? orElse(() => parseRecord(folder.read(RECORD_FILE), RECORD_FILE), {})
    : { workflow: undefined }
  const recorded = typeof named === 'string' && named !== '' ? named : undefined
  const name = recorded ?? folder.defaultWorkflow
  if (!name || name === format.id || name === 'default') return format
  const plain = plainFormatOf(name)
  if (plain) return plain === format.id ? { ...format, workflow: { ...format.workflow, name } } : format

  const definition = definitionNamed(files, name)
  if (!definition) return format
  const workflow = stepsOf(definition)
  // A default does not take over a spec that was plainly written another way.
  const isBegun = ({ steps }: Workflow) =>
    steps
      .filter(({ file }) => file)
      .slice(0, 1)
      .some((step) => mainFileOf(step, names))
  const fits =
    isBegun(workflow) || (formatOfWorkflow(definition).id === format.id && !isBegun(format.workflow))
  return recorded || fits ? { ...format, workflow } : format
}
