import { CommanderError } from 'commander'
import { messageOf, Refusal, type RefusalCode } from '@core/refusal'
import { printable } from './output'
import { program } from './program'

const BAD_USAGE = 2
const EXIT_CODES: Partial<Record<RefusalCode, number>> = { 'bad-input': BAD_USAGE, 'needs-person': 23 }

// Such as `specdesk list | head`: the reader has all that it wants.
process.stdout.on('error', () => process.exit())

program.parseAsync(process.argv, { from: 'node' }).catch((error: unknown) => {
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : BAD_USAGE
  else {
    console.error(`specdesk: ${printable(messageOf(error))}`)
    process.exitCode = (error instanceof Refusal && EXIT_CODES[error.code]) || 1
  }
})
