import { readFileSync } from 'node:fs'
import { parse, printParseErrorCode, type ParseError } from 'jsonc-parser'
import { withoutBom } from '@core/documents/lines'
import { isObject } from '@core/record/stored'
import { messageOf } from '@core/refusal'
import { resolveSettings, type ResolvedSettings, type SettingsLayer } from '@core/settings/resolve'
import { unlessMissing } from '../system/errors'
import { userPath } from '../system/locations'
import { isTrusted } from './trust'
import type { Workspace } from './workspace'

/** Weakest first. */
const FOLDER_FILES = [
  { source: '.vscode/settings.json', prefix: 'speckit.' },
  { source: '.specdesk/settings.json', prefix: '' },
]

/** The settings as the files have them now. With no workspace, the user's alone. */
export function readSettings(workspace?: Workspace): ResolvedSettings {
  const layers: SettingsLayer[] = []
  const unreadable: string[] = []
  function addLayer(layer: Omit<SettingsLayer, 'values'>, read: () => string | null) {
    try {
      layers.push({ ...layer, values: parseSettings(read() ?? '') })
    } catch (error) {
      unreadable.push(`${layer.source} is ignored: ${messageOf(error)}`)
    }
  }

  const source = userPath('settings.json')
  addLayer({ source, prefix: '', owner: 'user' }, () => unlessMissing(() => readFileSync(source, 'utf8')))
  if (workspace) {
    for (const file of FOLDER_FILES) {
      addLayer({ ...file, owner: 'folder' }, () => workspace.files.readTextIfPresent(file.source))
    }
  }
  const { settings, problems } = resolveSettings(layers, workspace !== undefined && isTrusted(workspace))
  return { settings, problems: [...unreadable, ...problems] }
}

function parseSettings(text: string): Record<string, unknown> {
  const errors: ParseError[] = []
  const values: unknown = parse(withoutBom(text), errors, {
    allowTrailingComma: true,
    allowEmptyContent: true,
  })
  const [error] = errors
  if (error) {
    const line = text.slice(0, error.offset).split('\n').length
    throw new Error(`line ${line} is not valid JSON (${printParseErrorCode(error.error)}).`)
  }
  return isObject(values) ? values : {}
}
