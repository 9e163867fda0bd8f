import type { Command } from 'commander'
import type { GlobalOptions } from '../answer'
import { ranOnElectron } from '../electron-node'

export default function addMcpCommand(program: Command): void {
  program
    .command('mcp')
    .description('serve the specs to an agent, with the Model Context Protocol over stdio')
    .action(async (_options, command: Command) => {
      if (await ranOnElectron()) return
      await (await import('../mcp/server')).serve(command.optsWithGlobals<GlobalOptions>())
    })
}
