import { existsSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import envPaths from 'env-paths'

function nearestPackage(folder: string): string {
  const found = existsSync(join(folder, 'package.json')) || dirname(folder) === folder
  return found ? folder : nearestPackage(dirname(folder))
}

/** Specdesk's own folder, whether this code runs from the source or from the bundle. */
export const appRoot = nearestPackage(import.meta.dirname)

export const resourcePath = (...parts: string[]): string => join(appRoot, 'resources', ...parts)

/** A path in the user's data folder. */
export const userPath = (...parts: string[]): string =>
  resolve(process.env.SPECDESK_HOME || envPaths('specdesk', { suffix: '' }).data, ...parts)
