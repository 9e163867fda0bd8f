import { Refusal } from '@core/refusal'
import { isAllowedCommand, type Access } from '@core/runs/access'

/** Tells the `specdesk` that an agent calls which commands its run may start unasked. */
export const grantEnvironment = ({ everything, commands, sandbox }: Access): Record<string, string> =>
  everything || sandbox?.anyCommand ? {} : { SPECDESK_ALLOWED: commands.join('\n') }

export const isGranted = (command: string): boolean =>
  isAllowedCommand(command, process.env.SPECDESK_ALLOWED?.split('\n').filter(Boolean) ?? [])

/** Inside a run, `specdesk` starts only the commands that the run was granted. */
export function requireGranted(command: string): void {
  if (process.env.SPECDESK_ALLOWED === undefined || isGranted(command)) return
  throw new Refusal(
    'needs-person',
    `This run has no grant for \`${command}\`. Run it yourself, so that the person is asked, and record the result.`,
  )
}
