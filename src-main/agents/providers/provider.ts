import type { Access, Refused } from '@core/runs/access'
import type { AgentSignal } from '@core/runs/run'
import type { Usage } from '@core/runs/usage'

/** One start of an AI CLI. */
export interface Launch {
  /** Empty when an earlier conversation is resumed. */
  prompt: string
  access: Access
  model?: string
  effort?: string
  /** The id of the conversation to resume, or else one that the CLI may give to the new one. */
  conversation: string
  resuming: boolean
  cwd: string
  /** Absolute folders that a sandbox keeps commands from reading. */
  hidden?: string[]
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

/** The ways to hear from a CLI in a terminal. */
export interface Channels {
  /** An operating system command (OSC) in its output. */
  onSequence: (identifier: number, handle: (payload: string) => void) => void
  /** Answers a query in its output. Prompts never go this way, since a dialog would take them for an answer. */
  reply: (data: string) => void
  /** A call of `specdesk-hook <name>`, with the JSON that it was given. */
  onHook: <Payload>(name: string, handle: (payload: Payload) => void) => void
  report: (report: Report) => void
}

/** What a headless CLI has said by now. */
export interface Transcript extends Omit<Report, 'signal'> {
  /** Its last message. */
  answer: string
  /** It said that its turn ended. */
  complete?: boolean
  failure?: string
  refused: Refused[]
}

/** A place where a command such as `speckit.plan` is installed, and how the command is then typed. */
export interface InstalledCommand {
  file: string
  command: string
}

interface Identity {
  id: string
  name: string
  /** A codicon. */
  mark: string
  program: string
  installCommand?: string
  installedCommands: (name: string) => InstalledCommand[]
}

/** What it takes for a CLI to confine its commands, or in words that follow its name, why a launch cannot have it do so. */
export type Sandbox =
  | {
      /** The other programs that it needs. */
      needs: string[]
      /** A command, given the CLI's own path, that exits 0 only where the sandbox can start. */
      probe: (program: string) => [string, ...string[]]
    }
  | { lacking: string }

/** A CLI that says what it is doing, and whose permissions Specdesk sets. */
export interface SignallingCli extends Identity {
  kind: 'cli'
  /** Suggestions. Any model that the CLI knows will do. */
  models: string[]
  /** Empty where a launch cannot set it. */
  efforts: string[]
  sandbox: Sandbox
  /** Headless, it takes a command for plain text. */
  commandsNeedTerminal?: boolean
  interactive: (launch: Launch) => Invocation
  watch: (channels: Channels, launch: Launch) => void
  headless: (launch: Launch) => Invocation
  /** Makes the reader of one headless run, which adds each line of JSON to the transcript. */
  reader: (transcript: Transcript, launch: Launch) => (event: never) => void
  /** Adds what its events leave out, once it has ended. */
  conclude?: (transcript: Transcript, launch: Launch, errorText: string) => void
}

/** Any other program. It keeps its own permissions, and its turn ends when it exits. */
export interface PlainCli extends Identity {
  kind: 'plain'
  interactive: (launch: Launch) => Invocation
  headless: (launch: Launch) => Invocation
}

/** A chat in an editor, which reports nothing back. */
export interface HandOff extends Identity {
  kind: 'hand-off'
  /** The arguments that bring the prompt to the editor once the folder is open, where there are any. */
  send?: (prompt: string) => string[]
}

/** All that Specdesk knows about one way to reach an agent. */
export type Provider = SignallingCli | PlainCli | HandOff

export const option = (flag: string, value: string | undefined): string[] => (value ? [flag, value] : [])

export const skillIn = (folder: string, name: string, sigil = '/'): InstalledCommand => {
  const dashed = name.replace(/[./]/g, '-')
  return { file: `${folder}/${dashed}/SKILL.md`, command: sigil + dashed }
}

export const commandIn = (folder: string, name: string, extension = 'md'): InstalledCommand => ({
  file: `${folder}/${name}.${extension}`,
  command: `/${name.replaceAll('/', ':')}`,
})
