import { spawnSync } from 'node:child_process'
import { resolve } from 'node:path'

export const root = resolve(import.meta.dirname, '../..')

/**
 * Runs a program in the checkout with its output shown, and ends this script if it fails.
 * @param {string[]} command
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 */
export function run([program = '', ...args], options) {
  const { status, error } = spawnSync(program, args, { cwd: root, stdio: 'inherit', ...options })
  if (error) stop(`Could not start ${program}: ${error.message}`)
  if (status !== 0) process.exit(status ?? 1)
}

/**
 * What a program prints, or null when it is missing or fails.
 * @param {string[]} command
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 */
export function outputOf([program = '', ...args], options) {
  const { status, stdout } = spawnSync(program, args, { cwd: root, ...options, encoding: 'utf8' })
  return status === 0 ? stdout : null
}

/**
 * @param {string} message
 * @returns {never}
 */
export function stop(message) {
  console.error(message)
  process.exit(1)
}
