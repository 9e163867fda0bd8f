import type { AgentNode } from '@core/workflows/definition'
import { chooseAgent } from '../runs/agent'
import { commandFor } from '../workflows/commands'
import type { Walk } from './walk'

/** The first of these commands that is installed for the agent who would be sent it. */
export async function installedFor(walk: Walk, { name, commands = [], provider: own }: Partial<AgentNode>) {
  const { workspace, journey } = walk
  const { provider } = await chooseAgent(workspace, { step: name, provider: journey.choice.provider ?? own })
  return commandFor(workspace, { provider, headless: !workspace.options.hasWindow }, walk.folder, commands)
}
