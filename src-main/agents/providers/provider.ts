import type { Access, Grant } from '@core/runs/access'
import type { AgentSignal } from '@core/runs/run'
import type { Usage } from '@core/runs/usage'

/** One start of an AI CLI. */
export interface Launch {
  prompt: string
  access: Access
  model?: string
  effort?: string
  /** An id for the conversation, for a CLI that takes one. */
  conversation: string
  cwd: string
  env: NodeJS.ProcessEnv
  /** A folder of this launch's own, for the files that it is given. */
  scratch: string
}

export interface Invocation {
  args: string[]
  env?: Record<string, string>
  /** Written into the scratch folder first. An object is written as JSON. */
  files?: Record<string, string | object>
  stdin?: string
}

/** What is learnt of a running CLI. */
export interface Report {
  signal?: AgentSignal
  conversation?: string
  /** The total so far. */
  usage?: Usage
}

/** What a headless CLI has said by now. */
export interface Transcript {
  /** Its last message. */
  answer: string
  /** It said that its turn ended. */
  complete?: boolean
  failure?: string
  refused?: { grant: Grant; what: string }
  conversation?: string
  usage?: Usage
}

/** All that Specdesk knows about one AI CLI. */
export interface Provider {
  id: string
  name: string
  program: string
  installCommand: string
  /** The files that show a Spec Kit command to be installed, each with how the command is then typed. */
  installedCommands(step: string): { file: string; command: string }[]
  interactive(launch: Launch): Invocation
  headless(launch: Launch): Invocation
  /** What one line of its headless output adds. */
  readEvent(event: unknown, soFar: Transcript): Partial<Transcript> | undefined
}

export const option = (flag: string, value: string | undefined): string[] => (value ? [flag, value] : [])
