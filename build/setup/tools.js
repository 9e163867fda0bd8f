import { realpathSync } from 'node:fs'
import { join } from 'node:path'
import { electronPath } from './electron.js'
import { root, run } from './run.js'

/** Where each tool's command starts, under node_modules. */
const scripts = {
  'electron-vite': 'electron-vite/bin/electron-vite.js',
  vitest: 'vitest/vitest.mjs',
  eslint: 'eslint/bin/eslint.js',
  depcruise: 'dependency-cruiser/bin/dependency-cruise.mjs',
}

/**
 * Runs a tool on Electron's own Node. Several need Node 22, and tests should run on what users run.
 * @param {string} name
 * @param {string[]} args
 */
export function runTool(name, args) {
  const script = realpathSync(join(root, 'node_modules', scripts[/** @type {keyof typeof scripts} */ (name)]))
  run([electronPath(), script, ...args], { env: { ...process.env, ELECTRON_RUN_AS_NODE: '1' } })
}
