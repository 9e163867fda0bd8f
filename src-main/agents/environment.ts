import { delimiter, isAbsolute } from 'node:path'
import { setTimeout as delay } from 'node:timers/promises'
import { shellEnv } from 'shell-env'
import which from 'which'

/** A shell's start-up files can hang. */
const SHELL_LIMIT_MS = 10_000

let loginEnvironment: Promise<NodeJS.ProcessEnv> | undefined

/** The environment of the user's own terminal. An app started from the desktop lacks its PATH. */
export async function terminalEnvironment(): Promise<NodeJS.ProcessEnv> {
  loginEnvironment ??= Promise.race([shellEnv(), delay(SHELL_LIMIT_MS, {}, { ref: false })])
  const login = await loginEnvironment
  const { ELECTRON_RUN_AS_NODE, ...inherited } = { ...login, ...process.env }
  // A relative entry would find a program inside the repository.
  const folders = [process.env.PATH, login.PATH]
    .flatMap((path) => path?.split(delimiter) ?? [])
    .filter(isAbsolute)
  return { ...inherited, PATH: [...new Set(folders)].join(delimiter) }
}

/** A program's absolute path, or null when it is not installed. */
export async function findProgram(name: string): Promise<string | null> {
  const path = await which(name, { path: (await terminalEnvironment()).PATH, nothrow: true })
  // The person may install it now, into a folder that their shell did not have yet.
  if (path === null) loginEnvironment = undefined
  return path
}
