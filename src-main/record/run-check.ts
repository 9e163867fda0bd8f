import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { homedir } from 'node:os'
import { sep } from 'node:path'
import { stripVTControlCharacters } from 'node:util'
import { linesOf } from '@core/documents/lines'
import { terminalEnvironment } from '../agents/environment'
import { ProcessFamily } from '../agents/process-family'

const LIMIT_MS = 900_000
const KEPT_CHARACTERS = 4000
/** What `timeout` exits with. */
const STOPPED = 124
const KEPT_LINES = { passed: 3, failed: 30 }
const INTERRUPTS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const

/** Runs a check's command in the shell, and keeps the end of what it printed. Nothing that it starts outlives it. */
export async function runCheck(
  command: string,
  cwd: string,
  { limitMs = LIMIT_MS, signal }: { limitMs?: number; signal?: AbortSignal } = {},
) {
  const env = await terminalEnvironment()
  signal?.throwIfAborted()
  const startedAt = performance.now()
  const detached = process.platform !== 'win32'
  const child = spawn(command, { cwd, env, detached, shell: true, stdio: ['ignore', 'pipe', 'pipe'] })
  await once(child, 'spawn')
  const outputs = [child.stdout, child.stderr]
  let tail = ''
  for (const output of outputs)
    output.setEncoding('utf8').on('data', (text: string) => (tail = (tail + text).slice(-KEPT_CHARACTERS)))

  const family = new ProcessFamily(child.pid ?? NaN)
  let ending: Promise<void> | undefined
  const end = () => void (ending ??= family.end())
  const limit = AbortSignal.timeout(limitMs)
  async function stop() {
    end()
    await ending
    // A daemon that left the family may still hold them open.
    for (const output of outputs) output.destroy()
  }
  const over = new AbortController()
  for (const cause of [limit, signal])
    cause?.addEventListener('abort', () => void stop(), { signal: over.signal })
  child.once('exit', end)
  forwardInterrupts(stop, over.signal)
  const [code] = (await once(child, 'close').finally(() => over.abort())) as [number | null]
  const timedOut = limit.aborted
  await ending
  signal?.throwIfAborted()

  const exitCode = timedOut ? STOPPED : (code ?? STOPPED)
  // The record is committed, so it should not tell where a person keeps their files.
  const printed = stripVTControlCharacters(tail)
    .replaceAll(cwd + sep, '')
    .replaceAll(homedir() + sep, `~${sep}`)
  const lines = linesOf(printed).filter((line) => line.trim() !== '')
  if (timedOut) lines.push('Stopped at its time limit.')
  return {
    command,
    result: lines.slice(-KEPT_LINES[exitCode === 0 ? 'passed' : 'failed']).join('\n'),
    exitCode,
    durationSeconds: Math.round((performance.now() - startedAt) / 100) / 10,
  }
}

/** In a group of its own, a check does not hear the terminal's Ctrl+C. The window has no terminal. */
function forwardInterrupts(stop: () => Promise<void>, over: AbortSignal): void {
  if (process.versions.electron && !process.env.ELECTRON_RUN_AS_NODE) return
  for (const interrupt of INTERRUPTS) {
    const forward = () => {
      const isHeardElsewhere = process.listenerCount(interrupt) > 0
      void stop().then(() => isHeardElsewhere || process.kill(process.pid, interrupt))
    }
    process.prependOnceListener(interrupt, forward)
    over.addEventListener('abort', () => process.off(interrupt, forward))
  }
}
