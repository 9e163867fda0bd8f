import * as z from 'zod'
import { choiceShape } from '@core/runs/choice-shape'
import { readUsage } from '@core/runs/record-usage'
import { storedRecordOf } from '@core/specs/describe'
import { frozenCommandsOf, readableCharges } from '../approval/findings'
import { chooseAgent } from '../runs/agent'
import { checksOf } from '../runs/project-checks'
import { resumeConversation } from '../runs/resume'
import { runsOf } from '../runs/runs'
import { specNamed } from '../workspace/specs'
import { operation, specName } from './operation'

const id = z.string()

export const list = operation({}, (_input, workspace) => runsOf(workspace).list())

/** Refuses as starting a step would for want of trust or an AI CLI, so a caller can ask before it changes anything. */
export const check = operation({ step: z.string().optional(), ...choiceShape }, async (asked, workspace) => {
  await chooseAgent(workspace, asked)
})

export const finished = operation({ id }, (input, workspace) => runsOf(workspace).finished(input.id))

export const stop = operation({ id }, (input, workspace) => runsOf(workspace).stop(input.id))

/** Opens the CLI's own conversation of an ended run, as a new run. */
export const resume = operation({ id }, (input, workspace) => resumeConversation(workspace, input.id))

/** The commands that the `checks` grant allows for a spec. */
export const checks = operation({ spec: specName }, ({ spec }, workspace) => {
  const folder = specNamed(workspace, spec)
  return checksOf(workspace, folder.project, frozenCommandsOf(readableCharges(workspace, folder)))
})

/** Tokens and cost of each of a spec's runs, as its record has them. */
export const usage = operation({ spec: specName }, ({ spec }, workspace) =>
  readUsage(storedRecordOf(specNamed(workspace, spec)) ?? {}),
)
