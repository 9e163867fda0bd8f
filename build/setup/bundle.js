import { existsSync, readdirSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { root } from './run.js'
import { runTool } from './tools.js'

const sourceFolders = ['src-core', 'src-main', 'src-preload', 'src-renderer']
const configFiles = ['package-lock.json', 'package.json', 'electron.vite.config.ts']

/** Builds the app, unless no source has changed since the last build. */
export function ensureBundle() {
  const stamp = join(root, 'out/.built')
  if (existsSync(stamp) && statSync(stamp).mtimeMs > newestSourceTime()) return

  console.log('Building…')
  runTool('electron-vite', ['build', '--logLevel', 'warn'])
  writeFileSync(stamp, '')
}

function newestSourceTime() {
  const sources = sourceFolders.flatMap((folder) =>
    readdirSync(join(root, folder), { recursive: true, encoding: 'utf8' })
      .filter((name) => !name.endsWith('.test.ts'))
      .map((name) => join(folder, name)),
  )
  return Math.max(...[...sources, ...configFiles].map((path) => statSync(join(root, path)).mtimeMs))
}
