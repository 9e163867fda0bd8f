import { json } from 'node:stream/consumers'
import type { Command } from 'commander'
import { isGranted } from '../../runs/granted'

/** Copilot CLI's permission hook. Its own rules name a whole program, where a run is allowed one subcommand. */
export default function addPermitCommand(program: Command): void {
  program.command('permit', { hidden: true }).action(async () => {
    const { toolName, toolInput } = (await json(process.stdin)) as {
      toolName?: string
      toolInput?: { command?: string }
    }
    if (toolName === 'bash' && isGranted(toolInput?.command ?? '')) console.log('{"behavior":"allow"}')
  })
}
