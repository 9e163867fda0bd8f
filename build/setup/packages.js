import { createHash } from 'node:crypto'
import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { run } from './run.js'

/**
 * Installs a folder's npm packages, unless they were installed from its present lock file.
 * @param {string} folder
 */
export function ensurePackages(folder) {
  const stamp = join(folder, 'node_modules/.installed-from')
  const lock = readFileSync(join(folder, 'package-lock.json'))
  const digest = createHash('sha256').update(lock).digest('hex')
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === digest) return

  console.log('Installing packages…')
  run(['npm', 'ci', '--include=dev', '--loglevel=error'], {
    cwd: folder,
    shell: process.platform === 'win32',
  })
  writeFileSync(stamp, digest)
}
