import { Command, CommanderError } from 'commander'
import { messageOf, Refusal, type RefusalCode } from '@core/refusal'
import { version } from '../../package.json'
import { launchApp } from './launch'
import { printable } from './output'

const BAD_USAGE = 2
const EXIT_CODES: Partial<Record<RefusalCode, number>> = { 'bad-input': BAD_USAGE, 'needs-person': 23 }

const program = new Command('specdesk')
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

// Such as `specdesk list | head`: the reader has all that it wants.
process.stdout.on('error', () => process.exit())

try {
  await program.parseAsync(process.argv, { from: 'node' })
} catch (error) {
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : BAD_USAGE
  else {
    console.error(`specdesk: ${printable(messageOf(error))}`)
    process.exitCode = (error instanceof Refusal && EXIT_CODES[error.code]) || 1
  }
}
