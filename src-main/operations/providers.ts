import * as z from 'zod'
import type { ProviderOption } from '@core/runs/choice'
import { choiceShape } from '@core/runs/choice-shape'
import { forgetEnvironment } from '../agents/environment'
import { detectProviders, readChoices, saveChoices } from '../runs/agent'
import { operation } from './operation'

/** Every provider and whether it is installed, this folder's choices, and who works where none applies. */
export const list = operation({ lookAgain: z.boolean().optional() }, async ({ lookAgain }, workspace) => {
  if (lookAgain) forgetEnvironment()
  const { found, fallback } = await detectProviders(workspace)
  const providers = found.map(({ provider, program }): ProviderOption => {
    const { id, name, mark, kind, installCommand = null } = provider
    const { models = [], efforts = [] } = provider.kind === 'cli' ? provider : {}
    return { id, name, mark, kind, installed: program !== null, installCommand, models, efforts }
  })
  return { providers, fallback, choices: readChoices(workspace) }
})

/** Keeps who does each step in this folder. It applies from the next run on. */
export const choose = operation(
  { choices: z.record(z.string(), z.object(choiceShape)) },
  ({ choices }, workspace) => saveChoices(workspace, choices),
)
