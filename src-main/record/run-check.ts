import { printedLines, runBounded } from '../agents/bounded'
import { terminalEnvironment } from '../agents/environment'

const LIMIT_MS = 900_000
const KEPT_CHARACTERS = 4000
const KEPT_LINES = { passed: 3, failed: 30 }

/** Runs a check's command in the shell, and keeps the end of what it printed. Nothing that it starts outlives it. */
export async function runCheck(
  command: string,
  cwd: string,
  { limitMs = LIMIT_MS, signal }: { limitMs?: number; signal?: AbortSignal } = {},
) {
  const env = await terminalEnvironment()
  const startedAt = performance.now()
  const bounds = { limitMs, keptCharacters: KEPT_CHARACTERS, signal }
  const { exitCode, timedOut, output } = await runBounded([command], { cwd, env, shell: true, ...bounds })
  const lines = printedLines(output, cwd)
  if (timedOut) lines.push('Stopped at its time limit.')
  return {
    command,
    result: lines.slice(-KEPT_LINES[exitCode === 0 ? 'passed' : 'failed']).join('\n'),
    exitCode,
    durationSeconds: Math.round((performance.now() - startedAt) / 100) / 10,
  }
}
