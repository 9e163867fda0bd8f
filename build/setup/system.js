import { outputOf, run, stop } from './run.js'

export const systemPackages = {
  /** node-pty is compiled on Linux. */
  compiler: ['python3', 'make', 'g++'],
  window: ['libgtk-3-0', 'libnss3', 'libasound2', 'libgbm1', 'libxss1', 'libxtst6', 'fonts-dejavu-core'],
  virtualDisplay: ['xvfb', 'xauth'],
  tests: ['git', 'iproute2', 'bubblewrap'],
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
