import { existsSync, realpathSync } from 'node:fs'
import { homedir, tmpdir } from 'node:os'
import { messageOf } from '@core/refusal'
import { runBounded } from '../agents/bounded'
import { findProgram } from '../agents/environment'
import { userPath } from '../system/locations'

/** What a test may touch. Every path is absolute and real. */
export interface Confinement {
  /** The one folder that it may write. */
  scratch: string
  /** The repository, which it cannot read, and the copy that it has instead. */
  repository: { real: string; copy: string }
  /** What it may read in the places that are hidden: tools and installed dependencies. */
  readable: string[]
  cwd: string
}

const SEATBELT = '/usr/bin/sandbox-exec'
const PROBE = { limitMs: 30_000, keptCharacters: 1000 }
/** A socket's file can be connected to with no network, so the places where they lie are hidden too. */
const PRIVATE = ['/home', '/root', '/Users', '/Volumes', '/media', '/mnt', '/tmp', '/var/tmp', '/run']

const realPaths = (paths: string[]) => [
  ...new Set(paths.filter((path) => existsSync(path)).map((path) => realpathSync(path))),
]

/** Credentials lie anywhere in a home, so all of it is hidden and the tools are let back in. */
export const hiddenFolders = (): string[] =>
  realPaths([...PRIVATE, homedir(), tmpdir()])
    .filter((path) => path !== '/')
    .sort()

const ISOLATION = [
  ...['--unshare-all', '--die-with-parent', '--new-session', '--cap-drop', 'ALL'],
  ...['--ro-bind', '/', '/', '--dev', '/dev', '--proc', '/proc'],
]

/** A later mount covers an earlier one. */
export function bubblewrapArguments({ scratch, repository, readable, cwd }: Confinement): string[] {
  const isInRepository = (path: string) => path.startsWith(`${repository.real}/`)
  const readOnly = (paths: string[]) => paths.flatMap((path) => ['--ro-bind', path, path])
  return [
    ...ISOLATION,
    ...hiddenFolders().flatMap((path) => ['--tmpfs', path]),
    ...readOnly(readable.filter((path) => !isInRepository(path))),
    ...realPaths([userPath()]).flatMap((path) => ['--tmpfs', path]),
    // An editable install names the repository by its path, and must find the copy there.
    ...['--bind', repository.copy, repository.real],
    ...readOnly(readable.filter(isInRepository)),
    ...['--bind', scratch, scratch, '--chdir', cwd, '--'],
  ]
}

/** A later rule overrides an earlier one. Paths go in as parameters, so that none is read as a rule. */
export function seatbeltArguments({ scratch, repository, readable }: Confinement): string[] {
  const paths: string[] = []
  const under = (folders: string[]) =>
    folders.map((folder) => `(subpath (param "P${paths.push(folder) - 1}"))`).join(' ')
  const profile = [
    '(version 1)',
    '(deny default)',
    '(allow process-exec process-fork sysctl-read ipc-posix-sem ipc-posix-shm file-read*)',
    '(allow signal process-info* (target same-sandbox))',
    '(allow mach-lookup (global-name "com.apple.system.opendirectoryd.libinfo"))',
    `(deny file-read-data ${under([...hiddenFolders(), repository.real])})`,
    `(allow file-read-data ${under([...readable, scratch])})`,
    `(deny file-read-data ${under([realPaths([userPath()])[0] ?? userPath()])})`,
    `(allow file-write* ${under([scratch])} (literal "/dev/null"))`,
  ]
  return [...paths.flatMap((path, index) => ['-D', `P${index}=${path}`]), '-p', profile.join('\n')]
}

/** The words that go before a command to confine it. */
export async function sandboxPrefix(confinement: Confinement): Promise<string[]> {
  return process.platform === 'darwin'
    ? [SEATBELT, ...seatbeltArguments(confinement)]
    : [(await findProgram('bwrap')) ?? 'bwrap', ...bubblewrapArguments(confinement)]
}

/** Why tests cannot be confined on this machine, and what to do about it. Null when they can. */
export async function sandboxProblem(): Promise<string | null> {
  const refusal = 'Tests that a model wrote run only in a sandbox'
  if (process.platform === 'darwin') {
    const fault = await faultOf([SEATBELT, '-p', '(version 1)(allow default)', '/usr/bin/true'])
    return (
      fault &&
      `${refusal}, and Seatbelt cannot start here (${fault}). Start Specdesk outside any other sandbox.`
    )
  }
  if (process.platform !== 'linux')
    return `${refusal}, and Specdesk has none for this system. On Windows, run it in WSL 2 with bubblewrap installed.`
  const bwrap = await findProgram('bwrap')
  if (!bwrap)
    return `${refusal}, and bubblewrap is not installed. Install it, as with \`sudo apt install bubblewrap\` or \`sudo dnf install bubblewrap\`.`
  const fault = await faultOf([bwrap, ...ISOLATION, '--', '/bin/sh', '-c', ':'])
  return (
    fault &&
    `${refusal}, and bubblewrap cannot start here (${fault}). It needs unprivileged user namespaces, which a container or an AppArmor rule may forbid.`
  )
}

const faultOf = (argv: string[]): Promise<string | null> =>
  runBounded(argv, PROBE).then(
    ({ exitCode, output }) => (exitCode === 0 ? null : output.trim() || `exit code ${exitCode}`),
    messageOf,
  )
