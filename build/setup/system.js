import { outputOf, run, stop } from './run.js'

export const systemPackages = {
  /** node-pty is compiled on Linux. */
  compiler: ['python3', 'make', 'g++'],
  window: ['libgtk-3-0', 'libnss3', 'libasound2', 'libgbm1', 'libxss1', 'libxtst6', 'fonts-dejavu-core'],
  virtualDisplay: ['xvfb', 'xauth'],
  tests: ['git', 'iproute2', 'bubblewrap', 'socat', 'strace'],
}

/** The test runners that the red check is tried against, by program. */
const RUNNER_PACKAGES = { cargo: 'cargo', go: 'golang-go', pytest: 'python3-pytest' }

/** Installs those that are missing, as root. For anyone else their tests skip, and say so. */
export function ensureTestRunners() {
  const missing = Object.entries(RUNNER_PACKAGES).filter(
    ([program]) => outputOf(['sh', '-c', `command -v ${program}`]) === null,
  )
  if (process.getuid?.() === 0) ensureSystemPackages(missing.map(([, name]) => name))
}

/**
 * On Debian and its relatives, installs what is missing as root, and otherwise prints the command that does.
 * @param {string[]} packages
 */
export function ensureSystemPackages(packages) {
  const known = outputOf([
    'dpkg-query',
    '--show',
    '--showformat=${db:Status-Status} ${Package} ${Provides}\n',
  ])
  if (process.platform !== 'linux' || known === null) return

  // "Provides" counts too: newer releases renamed some libraries, such as libasound2t64.
  const installed = new Set(
    known.split('\n').flatMap((line) => (line.startsWith('installed ') ? line.split(/[ ,]+/) : [])),
  )
  const missing = packages.filter((name) => !installed.has(name))
  if (missing.length === 0) return
  if (process.getuid?.() !== 0) {
    stop(
      `Specdesk needs some system packages. Run this, then try again:\n\n  sudo apt-get install ${missing.join(' ')}\n`,
    )
  }

  console.log(`Installing ${missing.join(', ')}…`)
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' }
  run(['apt-get', 'update', '-qq'], { env })
  run(['apt-get', 'install', '-qq', '--yes', '--no-install-recommends', ...missing], { env })
}
