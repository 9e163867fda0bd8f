// `specdesk-hook <name>`: an AI CLI's hook, which passes its input on to the run that started the CLI.
// It prints nothing and always succeeds, so it never changes what the CLI does.
import { appendFileSync } from 'node:fs'
import { json } from 'node:stream/consumers'

try {
  const line = JSON.stringify({ name: process.argv[2], payload: await json(process.stdin) })
  appendFileSync(process.env.SPECDESK_HOOK_LOG, `${line}\n`)
} catch {
  // The run is over, and nobody is listening.
}
