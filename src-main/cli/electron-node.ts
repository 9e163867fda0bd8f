import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { createRequire } from 'node:module'

/** Outside Electron, its package gives the path of the program. */
export const electronProgram = (): string =>
  process.versions.electron ? process.execPath : (createRequire(import.meta.url)('electron') as string)

/**
 * better-sqlite3 crashes Node 20, so a subcommand that needs the index starts with
 * `if (await ranOnElectron()) return`. That runs the whole command line again on Electron's Node, with the same
 * streams, and takes over its exit code. There, it answers false and the subcommand goes on.
 */
export async function ranOnElectron(): Promise<boolean> {
  if (process.versions.electron) return false
  const child = spawn(electronProgram(), process.argv.slice(1), {
    env: { ...process.env, ELECTRON_RUN_AS_NODE: '1' },
    stdio: 'inherit',
  })
  for (const signal of ['SIGINT', 'SIGTERM'] as const) process.on(signal, () => child.kill(signal))
  process.exitCode = ((await once(child, 'exit'))[0] as number | null) ?? 1
  return true
}
