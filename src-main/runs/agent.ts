import { randomUUID } from 'node:crypto'
import { Refusal } from '@core/refusal'
import type { Access } from '@core/runs/access'
import type { Choice } from '@core/runs/choice'
import { findProgram, terminalEnvironment } from '../agents/environment'
import { claude } from '../agents/providers/claude'
import type { Launch, Provider } from '../agents/providers/provider'
import { requireTrust } from '../workspace/trust'
import type { Workspace } from '../workspace/workspace'

/** Who will do a piece of work. */
export interface Agent {
  provider: Provider
  program: string
  model?: string
  effort?: string
}

/** It refuses when no agent could start. */
export async function chooseAgent(workspace: Workspace, { model, effort }: Choice = {}): Promise<Agent> {
  requireTrust(workspace)
  const program = await findProgram(claude.program)
  if (program) return { provider: claude, program, model, effort }
  const wayOut = `Install it with \`${claude.installCommand}\`, then try again.`
  throw new Refusal('missing-program', `${claude.name} is not installed, or is not on your PATH. ${wayOut}`)
}

export async function launchOf(
  { model, effort }: Agent,
  work: { prompt: string; access: Access; cwd: string; env: Record<string, string> },
): Promise<Launch> {
  const env = { ...(await terminalEnvironment()), ...work.env }
  return { ...work, env, model, effort, conversation: randomUUID(), scratch: '' }
}
