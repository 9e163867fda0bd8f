import { readJsonc } from '@core/jsonc'
import { isObject } from '@core/record/stored'
import { orElse } from '../system/errors'
import type { WorkspaceFiles } from './files'

/** Another tool's JSON file. One that is missing or cannot be read has no keys. */
export function jsonObjectIn(files: WorkspaceFiles, path: string): Record<string, unknown> {
  const value = orElse(() => readJsonc(files.readText(path)), null)
  return isObject(value) ? value : {}
}
