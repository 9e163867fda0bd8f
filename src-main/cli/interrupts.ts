import type { Workspace } from '../workspace/workspace'

const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const

/**
 * For work that starts agents. Each has a process group of its own, which Ctrl-C does not reach, so an interrupt
 * ends all that the workspace started, and the work then settles as stopped.
 */
export async function interruptibly<Result>(
  workspace: Workspace,
  work: () => Promise<Result>,
): Promise<Result> {
  const stop = () => void workspace.dispose()
  for (const signal of STOP_SIGNALS) process.on(signal, stop)
  return work().finally(() => STOP_SIGNALS.forEach((signal) => process.off(signal, stop)))
}
