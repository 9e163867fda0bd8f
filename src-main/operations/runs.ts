import * as z from 'zod'
import { STAGES } from '@core/record/status'
import { runsOf } from '../runs/runs'
import { specNamed } from '../workspace/specs'
import { operation, specName } from './operation'

export const list = operation({}, (_input, workspace) => runsOf(workspace).list())

/** Refuses as `start` would for want of trust or an AI CLI, so a caller can ask before it changes anything. */
export const check = operation({}, async (_input, workspace) => {
  await runsOf(workspace).prepare()
})

export const start = operation({ spec: specName, step: z.enum(STAGES) }, ({ spec, step }, workspace) =>
  runsOf(workspace).start(specNamed(workspace, spec), step),
)
