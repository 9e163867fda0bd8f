import { createInterface } from 'node:readline'
import { setTimeout as delay } from 'node:timers/promises'
import { stripVTControlCharacters } from 'node:util'
import spawn from 'cross-spawn'
import type { AgentSignal } from '@core/runs/run'
import type { Invocation, Launch, Provider, Transcript } from './providers/provider'

const GRACE_MS = 2000
const KEPT_ERROR_TEXT = 2000

export interface HeadlessAgent {
  /** It never rejects: a program that cannot start is a failure in the signal. */
  ended: Promise<{ signal: AgentSignal; transcript: Transcript }>
  stop: () => Promise<void>
}

/** One turn of an AI CLI with no terminal. Nobody can be asked, so what needs permission is refused. */
export function runHeadless(
  provider: Provider,
  program: string,
  { cwd, env }: Launch,
  invocation: Invocation,
): HeadlessAgent {
  const child = spawn(program, invocation.args, {
    cwd,
    env: { ...env, ...invocation.env },
    // A process group of its own, so that stopping it stops what it started.
    detached: process.platform !== 'win32',
  })
  const transcript: Transcript = { answer: '' }
  let errorText = ''
  child.stdin?.on('error', () => undefined).end(invocation.stdin)
  child.stderr?.setEncoding('utf8').on('data', (text: string) => {
    errorText = (errorText + text).slice(-KEPT_ERROR_TEXT)
  })
  if (child.stdout) {
    createInterface(child.stdout).on('line', (line) => {
      try {
        Object.assign(transcript, provider.readEvent(JSON.parse(line), transcript))
      } catch {
        // CLIs print notices between their events.
      }
    })
  }

  let running = true
  const ended = new Promise<number | null>((resolve) => {
    child.on('close', resolve).on('error', ({ message }) => {
      errorText = message
      resolve(1)
    })
  }).then((code) => {
    running = false
    return { signal: lastSignal(code, transcript, errorText), transcript }
  })

  function kill(signal: NodeJS.Signals) {
    if (!running || !child.pid) return
    try {
      process.kill(process.platform === 'win32' ? child.pid : -child.pid, signal)
    } catch {
      // It ended by itself a moment ago.
    }
  }
  async function stop() {
    kill('SIGTERM')
    await Promise.race([ended, delay(GRACE_MS, undefined, { ref: false })])
    kill('SIGKILL')
    await ended
  }
  return { ended, stop }
}

function lastSignal(code: number | null, transcript: Transcript, errorText: string): AgentSignal {
  const { failure, complete, refused } = transcript
  if (code === null) return { state: 'exited' }
  if (failure !== undefined || code !== 0) {
    const lastLine = stripVTControlCharacters(errorText).trim().split('\n').at(-1)
    return { state: 'error', last: true, message: failure || lastLine || `exit code ${code}` }
  }
  if (!complete) return { state: 'exited' }
  return { state: 'done', last: true, refused: refused?.grant, message: refused?.what }
}
