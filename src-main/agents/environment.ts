import { delimiter, isAbsolute, join, posix, win32 } from 'node:path'
import { setTimeout as delay } from 'node:timers/promises'
import { shellEnv } from 'shell-env'
import which from 'which'
import { windowsProgram } from '../system/command-lines'
import { paced } from '../system/pace'
import { ownCommandsEnvironment } from './own-commands'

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
  return mergeEnvironments(ownCommandsEnvironment(), process.env, (await loginEnvironment) ?? {})
}

/** What Specdesk adds, what it was started with, and what the login shell has, with one PATH of them all. */
export function mergeEnvironments(
  added: NodeJS.ProcessEnv,
  started: NodeJS.ProcessEnv,
  login: NodeJS.ProcessEnv,
  platform = process.platform,
): NodeJS.ProcessEnv {
  const onWindows = platform === 'win32'
  const paths = onWindows ? win32 : posix
  // Windows spells it `Path`, and of two spellings a program reads either.
  const isPath = ([name]: [string, unknown]) => (onWindows ? name.toUpperCase() : name) === 'PATH'
  const foldersIn = (env: NodeJS.ProcessEnv) =>
    (Object.entries(env).find(isPath)?.[1] ?? '')
      .split(paths.delimiter)
      .map((folder) => (onWindows ? folder.replaceAll('"', '') : folder))
      // A relative entry would find a program inside the repository.
      .filter((folder) => paths.isAbsolute(folder))
  const usual = foldersIn(login)
  // A terminal's order is the person's own. The desktop's would put the system's Python ahead of Homebrew's.
  const first = foldersIn(started).filter((folder) => started.TERM || !usual.includes(folder))
  const { ELECTRON_RUN_AS_NODE, ...all } = { ...login, ...started, ...added }
  return {
    ...Object.fromEntries(Object.entries(all).filter((variable) => !isPath(variable))),
    PATH: [...new Set([...foldersIn(added), ...first, ...usual])].join(paths.delimiter),
  }
}

/** The program of a plain shell. */
export const shellIn = (env: NodeJS.ProcessEnv, platform = process.platform): string =>
  platform === 'win32' ? (env.ComSpec ?? windowsProgram('cmd.exe')) : env.SHELL || '/bin/sh'

/** Each program's absolute path, or null where it is not installed. */
export async function findPrograms(names: string[]): Promise<(string | null)[]> {
  const folders = (await terminalEnvironment()).PATH?.split(delimiter) ?? []
  const paths: (string | null)[] = []
  for await (const name of paced(names)) {
    // By full paths, since on Windows a bare name is looked for in the current folder first.
    const places = isAbsolute(name)
      ? [name]
      : /[\\/]/.test(name)
        ? []
        : folders.map((folder) => join(folder, name))
    paths.push(
      places.reduce<string | null>((found, place) => found ?? which.sync(place, { nothrow: true }), null),
    )
  }
  return paths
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
