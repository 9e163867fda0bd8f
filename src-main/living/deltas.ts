import type { Capability } from '@core/living/capability'
import { mayHoldDelta, readCompanionDeltas, readOpenSpecDelta, type Delta } from '@core/living/delta'
import { isMarkdown, joinPath } from '@core/paths'
import { isObject } from '@core/record/stored'
import { messageOf, Refusal } from '@core/refusal'
import { mainFileOf } from '@core/specs/documents'
import type { SpecFolder } from '@core/specs/spec'
import { OPEN_SPEC } from '@core/workflows/formats'
import { readYaml } from '@core/yaml'
import type { WorkspaceFiles } from '../workspace/files'
import { openSpecCapability } from './catalogue'

export interface FeatureDelta extends Delta {
  /** The file that holds it. */
  source: string
}

export const isOpenSpecChange = ({ format }: SpecFolder): boolean => format.id === OPEN_SPEC.id

export const isArchivedChange = (folder: SpecFolder): boolean =>
  folder.archived === true && isOpenSpecChange(folder)

/** The document of a feature's first step. */
export function featureFileOf({ files, format }: SpecFolder): string | null {
  const [first] = format.workflow.steps
  return (
    (first &&
      mainFileOf(
        first,
        files.map(({ file }) => file),
      )) ??
    null
  )
}

export function deltasOf(folder: SpecFolder): FeatureDelta[] {
  if (isOpenSpecChange(folder)) return folder.files.flatMap(({ file }) => openSpecDelta(folder, file))
  const file = featureFileOf(folder)
  const text = file ? folder.read(file) : ''
  const source = joinPath(folder.path, file ?? '')
  return mayHoldDelta(text) ? readCompanionDeltas(text).map((delta) => ({ ...delta, source })) : []
}

function openSpecDelta(folder: SpecFolder, file: string): FeatureDelta[] {
  if (!file.startsWith('specs/') || !isMarkdown(file)) return []
  const source = joinPath(folder.path, file)
  const text = folder.read(file)
  const capability = /^specs\/(.+)\/spec\.md$/.exec(file)?.[1]
  if (capability) return [{ ...readOpenSpecDelta(text, capability), source }]
  if (file !== 'specs/spec.md' && !mayHoldDelta(text)) return []
  const message = `${file} is misplaced. A delta belongs at specs/<capability>/spec.md.`
  const faults = [{ code: 'misplaced-delta', line: 1, message }]
  return [{ capability: file.slice('specs/'.length), source, line: 1, operations: [], faults }]
}

/** What a change's `.openspec.yaml` says of its archiving. */
export function changeSettings(
  files: WorkspaceFiles,
  folder: SpecFolder,
): { retire: boolean; skip: boolean } {
  const path = joinPath(folder.path, '.openspec.yaml')
  try {
    const settings = readYaml(files.readTextIfPresent(path) ?? '')
    const isSet = (key: string) => isObject(settings) && settings[key] === true
    return { retire: isSet('retire_capabilities'), skip: isSet('skip_specs') }
  } catch (error) {
    throw new Refusal('unreadable', `${path} cannot be read: ${messageOf(error)}`)
  }
}

export const openSpecTarget = (
  files: WorkspaceFiles,
  folder: SpecFolder,
  { capability }: Delta,
): Capability => ({
  ...openSpecCapability(folder.project, capability ?? ''),
  retire: changeSettings(files, folder).retire,
})
