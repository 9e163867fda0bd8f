import * as z from 'zod'
import { STAGES } from '@core/record/status'
import { chooseAgent } from '../runs/agent'
import { runsOf } from '../runs/runs'
import { stepTurn } from '../runs/step-turn'
import { specNamed } from '../workspace/specs'
import { operation, specName } from './operation'

export const list = operation({}, (_input, workspace) => runsOf(workspace).list())

/** Refuses as `start` would for want of trust or an AI CLI, so a caller can ask before it changes anything. */
export const check = operation({}, async (_input, workspace) => {
  await chooseAgent(workspace)
})

export const start = operation({ spec: specName, step: z.enum(STAGES) }, ({ spec, step }, workspace) =>
  runsOf(workspace).startTurn(stepTurn(workspace, specNamed(workspace, spec), step)),
)
