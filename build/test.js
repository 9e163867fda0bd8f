import { join } from 'node:path'
import { electronPath } from './setup/electron.js'
import { setUp } from './setup/index.js'
import { ensurePackages } from './setup/packages.js'
import { outputOf, root, run } from './setup/run.js'
import { ensureTestRunners, systemPackages } from './setup/system.js'
import { runTool } from './setup/tools.js'

const onLinux = process.platform === 'linux'
const needsDisplay = onLinux && !process.env.DISPLAY && !process.env.WAYLAND_DISPLAY
const display = needsDisplay ? ['xvfb-run', '--auto-servernum', '--server-args=-screen 0 1600x1000x24'] : []

/** @type {Record<string, (filters: string[]) => void>} */
const suites = {
  unit: (filters) => runTool('vitest', ['run', ...filters]),
  window: (filters) => run(playwright('window', filters)),
  screenshots: (filters) => run(playwright('screenshots', filters)),
  // Electron's Node runs TypeScript as it is.
  bench: (filters) =>
    run([...display, electronPath(), 'tests/bench/main.ts', ...filters], {
      env: { ...process.env, ELECTRON_RUN_AS_NODE: '1' },
    }),
  agents(filters) {
    ensurePackages(join(root, 'tests/agents'))
    ensureTestRunners()
    run([...loopbackOnly(), ...playwright('agents', filters)])
  },
}

/**
 * @param {string} project
 * @param {string[]} filters
 */
function playwright(project, filters) {
  const cli = join(root, 'node_modules/@playwright/test/cli.js')
  return [...display, process.execPath, cli, 'test', `--project=${project}`, ...filters]
}

/** A command prefix that leaves the AI CLIs no network but loopback, where this system allows it. */
function loopbackOnly() {
  const asRoot = process.getuid?.() === 0 ? [] : ['--map-root-user']
  const prefix = ['unshare', '--net', ...asRoot, 'sh', '-c', 'ip link set lo up && exec "$@"', 'sh']
  if (onLinux && outputOf([...prefix, 'true']) !== null) return prefix
  console.log('No network namespace can be made here. The CLIs are still pointed at the scripted model.')
  return []
}

const words = process.argv.slice(2)
const filters = words.filter((word) => !Object.hasOwn(suites, word))
setUp([...systemPackages.tests, ...(needsDisplay ? systemPackages.virtualDisplay : [])])
for (const word of words) if (Object.hasOwn(suites, word)) suites[word]?.(filters)
