import { Command } from 'commander'
import { version } from '../../package.json'
import { arrangeHelp } from './help'
import { launchApp } from './launch'

/** The `specdesk` command, with the subcommands that each file in commands/ adds. */
export const program = new Command('specdesk')
  .description('Review specs, run their next step, and see what the run did.')
  .version(version)
  .option('-C <folder>', 'work in this folder instead of the current one')
  .option('--json', 'print JSON')
  .option('--trust', 'trust the folder for this call')
  .option('--wait', 'when opening the app, stay until it closes')
  .argument('[path]', 'a folder or a document to open in the app')
  .configureHelp({ showGlobalOptions: true })
  .exitOverride()
  .action(launchApp)

const commandFiles = import.meta.glob<(program: Command) => void>(['./commands/*.ts', '!**/*.test.ts'], {
  eager: true,
  import: 'default',
})
for (const addCommands of Object.values(commandFiles)) addCommands(program)
arrangeHelp(program)
