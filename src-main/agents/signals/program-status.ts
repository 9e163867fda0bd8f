import { ASKS_PERMISSION, type AgentSignal } from '@core/runs/run'
import type { Channels } from '../providers/provider'

const PROGRAM_STATUS = 7501
const STATES = ['idle', 'working', 'blocked', 'done', 'error'] as const

/** Follows the Program Status Protocol (OSC 7501), in which a CLI tells its terminal what it is doing. */
export function followProgramStatus(
  { onSequence, reply }: Channels,
  receive: (signal: AgentSignal) => void,
): void {
  onSequence(PROGRAM_STATUS, (payload) => {
    // Claude Code reports nothing unless its probe is answered.
    if (payload === '?') return reply(`\x1b]${PROGRAM_STATUS};?\x1b\\`)
    const signal = readProgramStatus(payload)
    if (signal) receive(signal)
  })
}

export function readProgramStatus(payload: string): AgentSignal | null {
  const fields = new Map(payload.split(':').map((pair) => pair.split('=', 2) as [string, string]))
  const state = STATES.find((one) => one === fields.get('state'))
  // A report with an id is about a subagent or a dialog. It can need a person, but it never ends the turn.
  if (!state || (fields.has('id') && state !== 'blocked')) return null
  const message =
    Buffer.from(fields.get('msg') ?? '', 'base64').toString() ||
    (fields.get('kind') === 'permission' && ASKS_PERMISSION)
  return message ? { state, message } : { state }
}
