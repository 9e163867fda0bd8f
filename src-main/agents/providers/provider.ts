import type { Settings } from '@core/settings/schema'

export interface Launch {
  prompt: string
  permissionMode: Settings['permissionMode']
  /** The folder, relative to the project, that the step may write without asking. */
  specFolder: string
}

/** All that Specdesk knows about one AI CLI. */
export interface Provider {
  name: string
  program: string
  installCommand: string
  /** The files that show a Spec Kit command to be installed, each with how the command is then typed. */
  installedCommands(step: string): { file: string; command: string }[]
  argumentsFor(launch: Launch): string[]
}
