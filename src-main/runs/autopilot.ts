import { execFile } from 'node:child_process'
import { Refusal } from '@core/refusal'
import { findPrograms, terminalEnvironment } from '../agents/environment'
import type { Agent } from './agent'

const PROBE_LIMIT_MS = 20_000

/** Why an agent cannot run on autopilot here, or null. */
export async function autopilotProblem({ provider, program }: Agent): Promise<string | null> {
  const why = await sandboxFault({ provider, program })
  return why && `Autopilot needs the CLI's own sandbox, and ${provider.name} ${why}.`
}

async function sandboxFault({ provider, program }: Agent): Promise<string | null> {
  if (provider.kind !== 'cli') return 'has none that Specdesk can turn on'
  const { sandbox } = provider
  if ('lacking' in sandbox) return sandbox.lacking
  if (process.platform === 'win32') return 'has none that Specdesk can turn on under Windows'
  const { needs } = sandbox
  const found = await findPrograms(needs)
  const missing = needs.filter((_name, index) => !found[index])
  if (missing.length > 0) return `cannot start it until you install ${missing.join(' and ')}`
  const [file, ...args] = sandbox.probe(program)
  const env = await terminalEnvironment()
  return new Promise((resolve) =>
    execFile(file, args, { env, timeout: PROBE_LIMIT_MS }, (error, _output, said) =>
      resolve(error && `could not start it (${said.trim().split('\n').at(-1) || error.message})`),
    ),
  )
}

export async function requireSandbox(agent: Agent): Promise<void> {
  const problem = await autopilotProblem(agent)
  if (problem) throw new Refusal('not-allowed', problem)
}
