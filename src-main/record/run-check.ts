import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { stripVTControlCharacters } from 'node:util'
import { linesOf } from '@core/documents/lines'

const LIMIT_MS = 900_000
const KEPT_CHARACTERS = 2000
const KEPT_LINES = 3
/** What `timeout` exits with. */
const STOPPED = 124

/** Runs a check's command in the shell, and keeps the end of what it printed. */
export async function runCheck(command: string, cwd: string) {
  const startedAt = performance.now()
  const child = spawn(command, { cwd, shell: true, stdio: ['ignore', 'pipe', 'pipe'] })
  const outputs = [child.stdout, child.stderr]
  let tail = ''
  for (const output of outputs)
    output.setEncoding('utf8').on('data', (text: string) => (tail = (tail + text).slice(-KEPT_CHARACTERS)))
  const limit = setTimeout(() => {
    child.kill('SIGKILL')
    // Its own children may still hold them open.
    for (const output of outputs) output.destroy()
  }, LIMIT_MS)
  const [code] = (await once(child, 'close').finally(() => clearTimeout(limit))) as [number | null]

  const lines = linesOf(stripVTControlCharacters(tail)).filter((line) => line.trim() !== '')
  return {
    command,
    result: lines.slice(-KEPT_LINES).join('\n'),
    exitCode: code ?? STOPPED,
    durationSeconds: Math.round((performance.now() - startedAt) / 100) / 10,
  }
}
