import { delimiter, isAbsolute } from 'node:path'
import { setTimeout as delay } from 'node:timers/promises'
import { shellEnv } from 'shell-env'
import which from 'which'
import { ownCommandsFolder } from './own-commands'

/** A shell's start-up files can hang. */
const SHELL_LIMIT_MS = 10_000

let loginEnvironment: Promise<NodeJS.ProcessEnv> | undefined

/** The environment of the user's own terminal, with `specdesk` in it. An app started from the desktop lacks its PATH. */
export async function terminalEnvironment(): Promise<NodeJS.ProcessEnv> {
  // A command that was typed has that environment already.
  const wasTyped = !process.versions.electron || process.env.ELECTRON_RUN_AS_NODE
  loginEnvironment ??= wasTyped
    ? undefined
    : Promise.race([shellEnv(), delay(SHELL_LIMIT_MS, {}, { ref: false })])
  const login = (await loginEnvironment) ?? {}
  const { ELECTRON_RUN_AS_NODE, ...inherited } = { ...login, ...process.env }
  // A relative entry would find a program inside the repository.
  const folders = [ownCommandsFolder(), process.env.PATH, login.PATH]
    .flatMap((path) => path?.split(delimiter) ?? [])
    .filter(isAbsolute)
  return { ...inherited, PATH: [...new Set(folders)].join(delimiter) }
}

/** Each program's absolute path, or null where it is not installed. */
export async function findPrograms(names: string[]): Promise<(string | null)[]> {
  const { PATH: path } = await terminalEnvironment()
  return names.map((name) => {
    const found = which.sync(name, { path, nothrow: true })
    return found && isAbsolute(found) ? found : null
  })
}

/** The person may install something now, into a folder that their shell did not have yet. */
export function forgetEnvironment(): void {
  loginEnvironment = undefined
}

/** A program's absolute path, or null when it is not installed. */
export async function findProgram(name: string): Promise<string | null> {
  const [path = null] = await findPrograms([name])
  if (path === null) forgetEnvironment()
  return path
}
