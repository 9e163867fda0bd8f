import { Refusal } from '@core/refusal'
import { READ_ONLY } from '@core/runs/access'
import type { Choice } from '@core/runs/choice'
import { runHeadless } from '../agents/headless'
import type { Workspace } from '../workspace/workspace'
import { chooseAgent, needsWindow } from './agent'
import { grantEnvironment } from './granted'
import { orderFor } from './order'
import type { Turn } from './turn'

type Asking = Choice & Partial<Pick<Turn, 'step' | 'spec' | 'cwd'>> & { signal?: AbortSignal }

/** One answer in text, from an agent that has no terminal and may change nothing. */
export async function askProvider(
  workspace: Workspace,
  prompt: string,
  { signal: abort, step = 'ask', spec, cwd, ...choice }: Asking = {},
): Promise<string> {
  const agent = await chooseAgent(workspace, choice)
  const { provider, program } = agent
  if (provider.kind === 'hand-off') throw needsWindow(provider)
  const order = await orderFor(workspace, { step, label: 'Ask', prompt, spec, cwd }, agent, true)
  abort?.throwIfAborted()
  const { ended, stop } = runHeadless(provider, program, {
    ...order,
    access: READ_ONLY,
    env: { ...order.env, ...grantEnvironment(READ_ONLY) },
  })
  // Whoever gives a signal ends the agent with it.
  if (!abort) workspace.own({ dispose: stop })
  const onAbort = () => void stop()
  abort?.addEventListener('abort', onAbort)
  const { signal, transcript } = await ended
  abort?.removeEventListener('abort', onAbort)
  abort?.throwIfAborted()
  if (signal.state === 'done') return transcript.answer.trim()
  throw new Refusal(
    'failed',
    `${provider.name} gave no answer${signal.message ? `: ${signal.message}` : '.'}`,
  )
}
