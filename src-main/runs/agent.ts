import { homedir } from 'node:os'
import { resolve } from 'node:path'
import * as z from 'zod'
import { Refusal } from '@core/refusal'
import { EVERY_STEP, resolveChoice, type Choice, type Choices } from '@core/runs/choice'
import { choiceShape } from '@core/runs/choice-shape'
import { findPrograms, forgetEnvironment } from '../agents/environment'
import { providersIn } from '../agents/providers/catalogue'
import { claude } from '../agents/providers/claude'
import type { Provider } from '../agents/providers/provider'
import { readSettings } from '../workspace/settings'
import { requireTrust } from '../workspace/trust'
import type { Workspace } from '../workspace/workspace'
import { stateStore } from '../workspace/private-state'

/** Who will do a piece of work. */
export interface Agent {
  provider: Provider
  program: string
  model?: string
  effort?: string
}

const schema = z.object({ choices: z.record(z.string(), z.object(choiceShape)).default({}) })

// A person's choice, for the CLIs on their machine, so it is not kept in the repository.
const store = stateStore('agents', schema)

export const readChoices = (workspace: Workspace): Choices => store(workspace).read().choices

export const saveChoices = (workspace: Workspace, choices: Choices): void =>
  store(workspace).update(() => ({ choices }))

/** Every provider, each with its program's path where that is installed, and the one to use when none is chosen. */
export async function detectProviders(workspace: Workspace) {
  const { settings } = readSettings(workspace)
  const providers = providersIn(settings)
  const programs = await findPrograms(
    providers
      .map(({ program }) => program.replace(/^~(?=\/)/, homedir()))
      .map((program) => (/[\\/]/.test(program) ? resolve(workspace.root, program) : program)),
  )
  const found = providers.map((provider, index) => ({ provider, program: programs[index] ?? null }))
  const first =
    found.find(({ provider, program }) => program && provider.kind !== 'hand-off')?.provider ?? claude
  return { found, fallback: settings.aiProvider || first.id }
}

/** The agent that was asked for, or else the step's, the folder's or the settings'. It refuses when that cannot start. */
export async function chooseAgent(
  workspace: Workspace,
  asked: Choice & { step?: string; models?: Choices; spec?: { project: string } } = {},
): Promise<Agent> {
  requireTrust(workspace, asked.spec?.project)
  const { found, fallback } = await detectProviders(workspace)
  const choices = readChoices(workspace)
  const layers = [{ provider: fallback }, choices[EVERY_STEP], choices[asked.step ?? EVERY_STEP], asked]
  const { provider: id = fallback } = resolveChoice(layers)
  const { model, effort } = resolveChoice([...layers, asked.models?.[id], asked])
  const { provider, program } = found.find((one) => one.provider.id === id) ?? {}
  if (!provider) {
    const ids = found.map((one) => one.provider.id).join(', ')
    throw new Refusal('bad-input', `There is no provider "${id}". The providers are ${ids}.`)
  }
  if (!program) {
    forgetEnvironment()
    const how = provider.installCommand ? ` with \`${provider.installCommand}\`` : ''
    throw new Refusal(
      'missing-program',
      `${provider.name} is not installed: \`${provider.program}\` is not on your PATH. Install it${how}, or choose another provider.`,
    )
  }
  if (provider.kind !== 'cli') return { provider, program }
  return { provider, program, model, effort: provider.efforts.length > 0 ? effort : undefined }
}

export const needsWindow = ({ name }: Provider): Refusal =>
  new Refusal(
    'not-allowed',
    `${name} is a chat in an editor, which reports nothing back. Choose an AI CLI for this.`,
  )
