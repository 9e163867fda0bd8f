import { readFileSync } from 'node:fs'
import { fillPrompt } from '@core/runs/prompt'
import { resourcePath } from './locations'

export const resourceText = (...parts: string[]): string => readFileSync(resourcePath(...parts), 'utf8')

/** One of Specdesk's own prompts, with its marks filled in. */
export const promptNamed = (name: string, values: Record<string, string> = {}): string =>
  fillPrompt(resourceText('prompts', `${name}.md`), values)
