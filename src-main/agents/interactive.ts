import type { AgentSignal } from '@core/runs/run'
import type { Workspace } from '../workspace/workspace'
import { prepare, type Order } from './launch'
import type { PlainCli, Report, SignallingCli } from './providers/provider'
import { openHookLog } from './signals/hooks'
import { soundReport } from './signals/transcript'
import { terminalsOf } from './terminals'

/** A first-run dialog gives no signal, so a CLI that stays silent this long is probably showing one. */
const SILENCE_MS = 10_000
/** Several CLIs go idle a moment before they say why. */
const IDLE_MS = 1500

/** Starts an agent in a terminal with this id, and reports what it is doing until it exits. */
export function runInTerminal(
  workspace: Workspace,
  id: string,
  { provider, program }: { provider: SignallingCli | PlainCli; program: string },
  order: Order,
  receive: (report: Report) => void,
): { stop: () => Promise<void>; closeTerminal: () => Promise<void> } {
  const { launch, command, cleanUp } = prepare(program, order, provider.interactive)
  const hooks = openHookLog(launch.scratch)
  const terminal = terminalsOf(workspace).open(id, { ...command, env: { ...command.env, ...hooks.env } })

  let timer: NodeJS.Timeout | undefined
  let inTurn = false
  function later(signal: AgentSignal, milliseconds: number) {
    clearTimeout(timer)
    timer = setTimeout(() => receive({ signal }), milliseconds)
  }
  function report({ signal, ...facts }: Report) {
    if (signal?.state === 'idle') {
      // In the middle of a turn, it means that the person cancelled or refused.
      if (inTurn) later(signal, IDLE_MS)
      signal = undefined
    } else if (signal) {
      clearTimeout(timer)
      inTurn = signal.state === 'working' || signal.state === 'blocked'
    }
    receive({ signal, ...facts })
  }

  if (provider.kind === 'plain') report({ signal: { state: 'working' } })
  else {
    later({ state: 'blocked', message: 'see its terminal' }, launch.resuming ? 0 : SILENCE_MS)
    const onSequence = terminal.onSequence.bind(terminal)
    provider.watch(
      {
        onSequence,
        reply: (data) => terminal.write(data),
        onHook: hooks.onHook,
        report: (said) => report(soundReport(said)),
      },
      launch,
    )
  }

  const reported = terminal.exited.then((code) => {
    hooks.close()
    cleanUp()
    const message = code ? `it exited with code ${code}` : undefined
    if (provider.kind === 'cli' || code === null) report({ signal: { state: 'exited', message } })
    else report({ signal: { state: code === 0 ? 'done' : 'error', message, last: true } })
  })
  return {
    stop: () => terminal.stop().then(() => reported),
    closeTerminal: () => terminalsOf(workspace).close(id),
  }
}
