import type * as z from 'zod'
import type { choiceShape } from './choice-shape'

/** Who does a piece of work. What is left out is the settings' choice, or the CLI's own. */
export type Choice = z.infer<z.ZodObject<typeof choiceShape>>

/** A folder's choices, by step. The one under `EVERY_STEP` serves the steps that have none. */
export type Choices = Record<string, Choice>

export const EVERY_STEP = '*'

/** Later layers win. A model and an effort belong to their provider, so they are not carried over to another. */
export function resolveChoice(layers: (Choice | undefined)[]): Choice {
  return layers.reduce<Choice>((chosen, { provider = chosen.provider, model, effort } = {}) => {
    const inherited = provider === chosen.provider ? chosen : {}
    return { provider, model: model ?? inherited.model, effort: effort ?? inherited.effort }
  }, {})
}

/** A provider, as a person picks it. */
export interface ProviderOption {
  id: string
  name: string
  /** A codicon. */
  mark: string
  /** Only a `cli` takes a model, an effort and grants. */
  kind: 'cli' | 'plain' | 'hand-off'
  installed: boolean
  installCommand: string | null
  models: string[]
  efforts: string[]
}
