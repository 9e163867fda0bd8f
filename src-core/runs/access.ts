import type { Settings } from '../settings/schema'

/** What a person can allow for one run. */
export const GRANTS = ['edit', 'checks', 'all'] as const

export type Grant = (typeof GRANTS)[number]

/** What an agent may do without asking. Each provider maps it to its CLI's flags, and never to more. */
export interface Access {
  everything: boolean
  /** Any file in the project. */
  edits: boolean
  /** Files and folders, relative to where it starts. */
  writable: string[]
  /** Commands, each with any further arguments. */
  commands: string[]
  /** On autopilot every command runs in the CLI's own sandbox, which no grant lifts. */
  sandbox?: { anyCommand: boolean }
}

/** Something that a headless CLI was not allowed to do. */
export interface Refused {
  isEdit: boolean
  /** The file, the command or the tool. */
  what: string
  /** It is one of the project's checks. */
  isCheck?: boolean
}

/** The smallest grant that allows it, beyond those that were given. */
export function grantFor({ isEdit, isCheck }: Refused, given: Grant[]): Grant {
  const grant = isEdit ? 'edit' : isCheck ? 'checks' : 'all'
  return given.includes(grant) ? 'all' : grant
}

export const READ_ONLY: Access = { everything: false, edits: false, writable: [], commands: [] }

/** A wildcard, a bracket or a comma in a name could widen a CLI's rule, so such a name gets none. */
const isPlainPath = (path: string) =>
  /^[\p{L}\p{M}\p{N}_. /-]+$/u.test(path) && !path.split('/').some((part) => /^\.{0,2}$/.test(part))

/** The same goes for a command, where a shell's own signs could too. */
export const isPlainRule = (command: string): boolean =>
  /^[\p{L}\p{N}_./][\p{L}\p{N} _./:=@+-]*$/u.test(command)

export function accessOf(asked: {
  permissionMode: Settings['permissionMode']
  grants: Grant[]
  writable: string[]
  /** The commands that check the project. */
  checks: string[]
  autopilot?: boolean
}): Access {
  const { permissionMode, grants, writable, checks, autopilot } = asked
  const all = grants.includes('all')
  return {
    ...(autopilot && { sandbox: { anyCommand: all } }),
    everything: !autopilot && (permissionMode === 'auto-approve' || all),
    edits: grants.includes('edit') || (all && autopilot === true),
    writable: writable.filter(isPlainPath),
    commands: ['specdesk record', 'specdesk living load', ...(grants.includes('checks') ? checks : [])],
  }
}

/** Words and quoted text, with nothing that a shell would expand, redirect or take for a second command. */
const PLAIN_COMMAND = /^(?:[\p{L}\p{N} _.,:/=@+-]|'[^']*'|"[^"$`\\]*")*$/u

/** Whether a command line is one of the allowed commands, with further arguments at most. */
export const isAllowedCommand = (line: string, allowed: string[]): boolean =>
  PLAIN_COMMAND.test(line) && allowed.some((command) => `${line} `.startsWith(`${command} `))
