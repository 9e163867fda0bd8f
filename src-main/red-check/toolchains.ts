import { existsSync, mkdirSync, realpathSync, symlinkSync } from 'node:fs'
import { homedir } from 'node:os'
import { basename, delimiter, dirname, join } from 'node:path'
import { isWithin } from '@core/paths'
import { terminalEnvironment } from '../agents/environment'
import type { Dependency } from './dependencies'
import { hiddenFolders } from './sandbox'

/** Where tools and downloaded packages lie in a home. `.cargo` is not taken whole, because its tokens are there. */
const IN_HOME = [
  ...['.cargo/bin', '.cargo/registry', '.cargo/git', '.cargo/config.toml', '.rustup', 'go/pkg/mod'],
  ...['.pyenv', '.local/lib', '.local/share/uv/python', '.local/share/uv/tools', '.local/share/pipx'],
  ...['.local/pipx', 'Library/Python', '.nvm', '.volta', '.nodenv', '.cache/node/corepack'],
  ...['.asdf', '.tool-versions', '.local/share/mise'],
]
/** Variables that move one of those folders, with the part of it to take. */
const MOVED: Record<string, (place: string) => string | null> = {
  CARGO_HOME: (place) => /^\.cargo\/(.+)/.exec(place)?.[1] ?? null,
  RUSTUP_HOME: (place) => (place === '.rustup' ? '' : null),
  GOMODCACHE: (place) => (place === 'go/pkg/mod' ? '' : null),
  GOPATH: (place) => (place === 'go/pkg/mod' ? 'pkg/mod' : null),
}
/** Variables that name a tool's folder, and are passed on. */
const TOOL_FOLDERS = ['GOROOT', 'PYENV_ROOT', 'VIRTUAL_ENV', 'CONDA_PREFIX', 'VOLTA_HOME', 'ASDF_DATA_DIR']
const PASSED = /^(?:LANG|LC_\w+|TZ|USER|LOGNAME|PYENV_VERSION|RUSTUP_TOOLCHAIN|DEVELOPER_DIR|SDKROOT)$/
/** With no network, a tool should say at once that it lacks something. */
const OFFLINE = {
  CI: '1',
  NO_COLOR: '1',
  CARGO_NET_OFFLINE: 'true',
  GOPROXY: 'off',
  GOTOOLCHAIN: 'local',
  UV_OFFLINE: '1',
  UV_NO_SYNC: '1',
  npm_config_offline: 'true',
  npm_config_update_notifier: 'false',
}

/** Makes a home that holds the person's tools and nothing else of theirs. Gives its environment and what it links to. */
export async function furnishHome(home: string, dependencies: Dependency[]) {
  const own = await terminalEnvironment()
  const linked = IN_HOME.flatMap((place) => {
    const source = sourceOf(place, own)
    if (!existsSync(source)) return []
    mkdirSync(dirname(join(home, place)), { recursive: true })
    symlinkSync(realpathSync(source), join(home, place))
    return source
  })
  // A version manager may name its folder through a link that lies in a hidden place.
  const bins = (own.PATH ?? '')
    .split(delimiter)
    .filter(existsSync)
    .map((path) => realpathSync(path))
  const named = TOOL_FOLDERS.flatMap((name) => own[name] ?? [])
  // A virtual environment only links to its Python.
  const pythons = dependencies
    .map(({ real }) => join(real, 'bin/python'))
    .filter(existsSync)
    .map((path) => dirname(realpathSync(path)))
  const hidden = hiddenFolders()
  const readable = [...linked, ...named, ...[...bins, ...pythons].map(installationOf)]
    .filter(existsSync)
    .map((path) => realpathSync(path))
    .filter((path) => !hidden.some((folder) => isWithin(path, folder)) && path !== '/')
  const passed = Object.entries(own).filter(([name]) => PASSED.test(name) || TOOL_FOLDERS.includes(name))
  return { readable, bins, env: { ...Object.fromEntries(passed), ...OFFLINE, HOME: home } }
}

function sourceOf(place: string, env: NodeJS.ProcessEnv): string {
  for (const [name, partOf] of Object.entries(MOVED)) {
    const [folder, part] = [env[name], partOf(place)]
    if (folder && part !== null) return join(folder, part)
  }
  return join(homedir(), place)
}

/** A `bin` with a `lib` beside it is one installation, as of Node, Go or conda. `~/.local` holds much else. */
function installationOf(bin: string): string {
  const parent = dirname(bin)
  const isWhole =
    basename(bin) === 'bin' &&
    existsSync(join(parent, 'lib')) &&
    ![homedir(), join(homedir(), '.local')].includes(parent)
  return isWhole ? parent : bin
}
