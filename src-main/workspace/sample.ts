import { cpSync, existsSync, renameSync } from 'node:fs'
import { resourcePath, userPath } from '../system/locations'

/** The user's own copy of the sample workspace. It is made once, so what they do in it is kept. */
export function ensureSample(): string {
  const copy = userPath('samples', 'toolshed')
  if (!existsSync(copy)) {
    // Renamed into place, so that a copy cut short is never taken for the sample.
    cpSync(resourcePath('sample'), `${copy}.partial`, { recursive: true })
    renameSync(`${copy}.partial`, copy)
  }
  return copy
}
