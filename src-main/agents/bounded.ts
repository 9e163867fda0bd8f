import { spawn, type SpawnOptions } from 'node:child_process'
import { once } from 'node:events'
import { homedir } from 'node:os'
import { stripVTControlCharacters } from 'node:util'
import { linesOf } from '@core/documents/lines'
import { literally } from '@core/words'
import { ProcessFamily } from './process-family'

/** What `timeout` exits with. */
const STOPPED = 124
const INTERRUPTS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const

interface Bounds extends Pick<SpawnOptions, 'cwd' | 'env' | 'shell'> {
  limitMs: number
  keptCharacters: number
  /** Ends the program, and rejects. */
  signal?: AbortSignal
}

/** Runs a program to its end or its limit, and keeps the end of what it printed. Nothing that it starts outlives it. */
export async function runBounded(
  [program = '', ...args]: string[],
  { limitMs, keptCharacters, signal, ...options }: Bounds,
) {
  signal?.throwIfAborted()
  const detached = process.platform !== 'win32'
  const child = spawn(program, args, { ...options, detached, stdio: ['ignore', 'pipe', 'pipe'] })
  await once(child, 'spawn')
  const outputs = [child.stdout, child.stderr]
  let tail = ''
  for (const output of outputs)
    output.setEncoding('utf8').on('data', (text: string) => (tail = (tail + text).slice(-keptCharacters)))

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

  return {
    exitCode: timedOut ? STOPPED : (code ?? STOPPED),
    timedOut,
    output: stripVTControlCharacters(tail),
  }
}

/** Windows programs print a folder with either slash, and its drive in either case. */
const folderPattern = (folder: string) =>
  new RegExp(
    `${folder.split(/[\\/]/).map(literally).join('[\\\\/]')}([\\\\/])`,
    folder.includes('\\') ? 'gi' : 'g',
  )

/** Output as it may be committed, which should not tell where a person keeps their files. */
export const printedLines = (output: string, cwd: string, home = homedir()): string[] =>
  linesOf(output.replace(folderPattern(cwd), '').replace(folderPattern(home), '~$1')).filter(
    (line) => line.trim() !== '',
  )

/** In a group of its own, a program does not hear the terminal's Ctrl+C. The window has no terminal. */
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
