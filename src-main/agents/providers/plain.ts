import type { Settings } from '@core/settings/schema'
import { skillIn, type Launch, type PlainCli } from './provider'

const PROMPT_MARK = '{prompt}'

/** With no mark in the command, the prompt goes last. */
function withPrompt(...args: string[]) {
  const marked = args.some((word) => word.includes(PROMPT_MARK)) ? args : [...args, PROMPT_MARK]
  // A function, so that a `$` in the prompt is not read as a pattern.
  return ({ prompt }: Launch) => ({ args: marked.map((word) => word.replaceAll(PROMPT_MARK, () => prompt)) })
}

export const wibey: PlainCli = {
  kind: 'plain',
  id: 'wibey',
  name: 'Wibey',
  mark: 'terminal',
  program: 'wibey',
  installedCommands: (name) => [skillIn('.wibey/skills', name), skillIn('.claude/skills', name)],
  interactive: withPrompt('-p'),
  headless: withPrompt('-p'),
}

export const antigravity: PlainCli = {
  kind: 'plain',
  id: 'antigravity',
  name: 'Antigravity',
  mark: 'rocket',
  program: 'agy',
  installedCommands: (name) => [skillIn('.agents/skills', name), skillIn('.agent/skills', name)],
  interactive: withPrompt('-i'),
  headless: withPrompt('-p'),
}

export const customProvider = ({
  id,
  name,
  command: [program, ...args],
}: Settings['customProviders'][number]): PlainCli => ({
  kind: 'plain',
  id,
  name: name ?? id,
  mark: 'terminal',
  program,
  installedCommands: () => [],
  interactive: withPrompt(...args),
  headless: withPrompt(...args),
})
