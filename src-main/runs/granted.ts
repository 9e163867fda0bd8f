import { isAllowedCommand, type Access } from '@core/runs/access'

/** Tells the `specdesk` that an agent calls which commands its run may start unasked. */
export const grantEnvironment = ({ everything, commands }: Access): Record<string, string> =>
  everything ? {} : { SPECDESK_ALLOWED: commands.join('\n') }

export const isGranted = (command: string): boolean =>
  isAllowedCommand(command, process.env.SPECDESK_ALLOWED?.split('\n').filter(Boolean) ?? [])
