import { mkdirSync, readFileSync } from 'node:fs'
import { applyEdits, modify, printParseErrorCode, type ParseError } from 'jsonc-parser'
import writeFileAtomic from 'write-file-atomic'
import { bomOf, lineEndingOf, withoutBom } from '@core/documents/lines'
import { readJsonc } from '@core/jsonc'
import { isObject } from '@core/record/stored'
import { messageOf, Refusal } from '@core/refusal'
import { resolveSettings, type ResolvedSettings, type SettingsLayer } from '@core/settings/resolve'
import { unlessMissing } from '../system/errors'
import { userPath } from '../system/locations'
import { wasTrusted } from '../trust/ledger'
import type { Workspace } from './workspace'

export const FOLDER_SETTINGS = '.specdesk/settings.json'
export const EDITOR_SETTINGS = '.vscode/settings.json'

/** Weakest first. */
const FOLDER_FILES = [
  { source: EDITOR_SETTINGS, prefix: 'speckit.' },
  { source: FOLDER_SETTINGS, prefix: '' },
]

export const userSettingsPath = (): string => userPath('settings.json')

const userSettingsText = () => unlessMissing(() => readFileSync(userSettingsPath(), 'utf8'))

/** The settings as the files have them now. With no workspace, the user's alone. */
export function readSettings(
  workspace?: Workspace,
  trusted = workspace !== undefined && wasTrusted(workspace),
): ResolvedSettings {
  const layers: SettingsLayer[] = []
  const unreadable: string[] = []
  function addLayer(layer: Omit<SettingsLayer, 'values'>, read: () => string | null) {
    try {
      layers.push({ ...layer, values: parseSettings(read() ?? '') })
    } catch (error) {
      unreadable.push(`${layer.source} is ignored: ${messageOf(error)}`)
    }
  }

  addLayer({ source: userSettingsPath(), prefix: '', owner: 'user' }, userSettingsText)
  if (workspace) {
    for (const file of FOLDER_FILES) {
      addLayer({ ...file, owner: 'folder' }, () => workspace.files.readTextIfPresent(file.source))
    }
  }
  const { problems, ...resolved } = resolveSettings(layers, trusted)
  return { ...resolved, problems: [...unreadable, ...problems] }
}

/** The problem, if any, that may have cost a setting its value. */
export const slipIn = (problems: string[], key: keyof ResolvedSettings['settings']): string | undefined =>
  problems.find((problem) =>
    [`"${key}"`, `"speckit.${key}"`, FOLDER_SETTINGS, userSettingsPath()].some((start) =>
      problem.startsWith(start),
    ),
  )

/** Sets one key in the user's file, or removes it for undefined. */
export function saveUserSetting(key: string, value: unknown): void {
  const text = withSetting(userSettingsText() ?? '{}\n', userSettingsPath(), key, value)
  mkdirSync(userPath(), { recursive: true })
  writeFileAtomic.sync(userSettingsPath(), text)
}

export const saveFolderSetting = ({ files }: Workspace, key: string, value: unknown): Promise<void> =>
  files.write(
    FOLDER_SETTINGS,
    withSetting(files.readTextIfPresent(FOLDER_SETTINGS) ?? '{}\n', FOLDER_SETTINGS, key, value),
  )

/** Comments and all other bytes stay. */
function withSetting(text: string, source: string, key: string, value: unknown): string {
  try {
    parseSettings(text)
  } catch (error) {
    throw new Refusal('unreadable', `${source} is left as it is, because ${messageOf(error)}`)
  }
  const json = withoutBom(text)
  const formattingOptions = { insertSpaces: true, tabSize: 2, eol: lineEndingOf(text) }
  return bomOf(text) + applyEdits(json, modify(json, [key], value, { formattingOptions }))
}

function parseSettings(text: string): Record<string, unknown> {
  const errors: ParseError[] = []
  const values = readJsonc(text, errors)
  const [error] = errors
  if (error) {
    const line = text.slice(0, error.offset).split('\n').length
    throw new Error(`line ${line} is not valid JSON (${printParseErrorCode(error.error)}).`)
  }
  return isObject(values) ? values : {}
}
