import { rmSync } from 'node:fs'
import * as z from 'zod'
import { Refusal } from '@core/refusal'
import { requirePerson } from '../workspace/agent-guard'
import { agreedItems } from '../workspace/agreement'
import { currentFeature, hasSpecKit, makeCurrent, pointerOf } from '../workspace/current-feature'
import { commitPlanning, planningCommit } from '../workspace/planning-files'
import { specNamed } from '../workspace/specs'
import { operation, specName } from './operation'

const project = z.string().default('')

export const read = operation({ project }, (input, { files }) => currentFeature(files, input.project))

/** The current spec, for a command that cannot go on without one. */
export const path = operation({}, (_input, { files }) => {
  const { path: found, problem } = currentFeature(files, '')
  if (found) return found
  const orChoose = hasSpecKit(files, '') ? ', or choose one with `specdesk current <spec>`' : ''
  throw new Refusal('bad-input', `${problem ?? 'No spec is current.'} Name the spec${orChoose}.`)
})

export const choose = operation({ spec: specName }, async ({ spec }, workspace) => {
  const folder = specNamed(workspace, spec)
  if (await makeCurrent(workspace.files, folder)) return { path: folder.path }
  throw new Refusal(
    'not-allowed',
    `The current feature is kept by Spec Kit, and ${folder.path} is not in a project that has it set up.`,
  )
})

export const clear = operation({ project }, (input, { files }) =>
  rmSync(files.resolve(pointerOf(input.project)), { force: true }),
)

export const planning = operation({ spec: specName }, ({ spec }, workspace) =>
  planningCommit(workspace, specNamed(workspace, spec)),
)

export const commit = operation({ spec: specName, agreed: agreedItems }, ({ spec, agreed }, workspace) => {
  requirePerson("commit a spec's planning files")
  return commitPlanning(workspace, specNamed(workspace, spec), agreed)
})
