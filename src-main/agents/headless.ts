import { createInterface } from 'node:readline'
import { setTimeout as delay } from 'node:timers/promises'
import { stripVTControlCharacters } from 'node:util'
import spawn from 'cross-spawn'
import type { AgentSignal } from '@core/runs/run'
import { prepare, type Order } from './launch'
import { ProcessFamily } from './process-family'
import type { PlainCli, SignallingCli, Transcript } from './providers/provider'
import { transcriptReader } from './signals/transcript'

const GRACE_MS = 2000
/** The end of what a program prints is kept, up to this many characters. */
const KEPT_TEXT = 1_000_000

export interface HeadlessAgent {
  /** It never rejects: a program that cannot start is a failure in the signal. */
  ended: Promise<{ signal: AgentSignal; transcript: Transcript }>
  stop: () => Promise<void>
}

/** One turn with no terminal. Nobody can be asked, so what needs permission is refused. */
export function runHeadless(
  provider: SignallingCli | PlainCli,
  program: string,
  order: Order,
): HeadlessAgent {
  const { launch, command, stdin, cleanUp } = prepare(program, order, provider.headless)
  // A process group of its own, so that stopping it stops what it started.
  const detached = process.platform !== 'win32'
  const child = spawn(program, command.args, { cwd: command.cwd, env: command.env, detached })
  const transcript: Transcript = { answer: '', refused: [], complete: provider.kind === 'plain' }
  let errorText = ''
  let stopped = false

  child.stdin?.on('error', () => undefined).end(stdin)
  child.stderr
    ?.setEncoding('utf8')
    .on('data', (text: string) => (errorText = (errorText + text).slice(-KEPT_TEXT)))
  if (provider.kind === 'plain') {
    child.stdout?.setEncoding('utf8').on('data', (text: string) => {
      transcript.answer = (transcript.answer + text).slice(-KEPT_TEXT)
    })
  } else if (child.stdout) {
    createInterface(child.stdout).on('line', transcriptReader(provider, transcript, launch))
  }

  function kill(signal: NodeJS.Signals) {
    try {
      if (child.pid) process.kill(detached ? -child.pid : child.pid, signal)
    } catch {
      // It has ended by itself.
    }
  }

  let running = true
  const ended = new Promise<number | null>((resolve) => {
    child.on('close', resolve)
    child.on('error', ({ message }) => {
      errorText = message
      resolve(1)
    })
    child.on('exit', () => {
      // What it left running would hold its output open for ever.
      if (detached) kill('SIGTERM')
      setTimeout(() => child.stdio.forEach((stream) => stream?.destroy()), GRACE_MS).unref()
    })
  }).then((code) => {
    running = false
    if (provider.kind === 'cli') provider.conclude?.(transcript, launch, errorText)
    cleanUp()
    return { signal: lastSignal(stopped ? null : code, transcript, errorText), transcript }
  })

  async function stop() {
    if (!running) return
    stopped = true
    // Windows has no groups, and ending a shim alone would leave its agent at work.
    if (!detached && child.pid && child.exitCode === null) await new ProcessFamily(child.pid).end()
    kill('SIGTERM')
    await Promise.race([ended, delay(GRACE_MS, undefined, { ref: false })])
    kill('SIGKILL')
    await ended
  }
  return { ended, stop }
}

function lastSignal(
  code: number | null,
  { failure, complete, refused }: Transcript,
  errorText: string,
): AgentSignal {
  if (code === null) return { state: 'exited' }
  if (failure !== undefined || code !== 0) {
    const lastLine = stripVTControlCharacters(errorText).trim().split('\n').at(-1)
    return { state: 'error', last: true, message: failure || lastLine || `it exited with code ${code}` }
  }
  return complete ? { state: 'done', last: true, refused } : { state: 'exited' }
}
