import { Refusal } from '@core/refusal'
import { READ_ONLY } from '@core/runs/access'
import type { Choice } from '@core/runs/choice'
import { runHeadless } from '../agents/headless'
import type { Workspace } from '../workspace/workspace'
import { chooseAgent, launchOf } from './agent'

/** One answer in text, from an agent that has no terminal and may change nothing. */
export async function askProvider(workspace: Workspace, prompt: string, choice?: Choice): Promise<string> {
  const agent = await chooseAgent(workspace, choice)
  const { provider, program } = agent
  const env = { SPECDESK_STEP: 'ask' }
  const launch = await launchOf(agent, { prompt, access: READ_ONLY, cwd: workspace.root, env })
  const { ended, stop } = runHeadless(provider, program, launch, provider.headless(launch))
  workspace.own({ dispose: stop })
  const { signal, transcript } = await ended
  if (signal.state === 'done') return transcript.answer
  throw new Refusal(
    'failed',
    `${provider.name} gave no answer${signal.message ? `: ${signal.message}` : '.'}`,
  )
}
