import { isObject } from '../record/stored'
import { asKeyword } from '../words'
import { SETTINGS, type Setting, type SettingKey, type Settings } from './schema'

/** One settings file. */
export interface SettingsLayer {
  /** The file, as a message should name it. */
  source: string
  owner: 'user' | 'folder'
  /** What its keys start with, such as `speckit.`. */
  prefix: string
  values: Record<string, unknown>
}

export interface ResolvedSettings {
  settings: Settings
  /** The file that each value comes from. A default has none. */
  sources: Partial<Record<SettingKey, Pick<SettingsLayer, 'source' | 'owner'>>>
  problems: string[]
}

/** `"review": { "required": true }` means `"review.required": true`. */
const nested = (values: unknown, key: string): unknown =>
  key.split('.').reduce((within, name) => (isObject(within) ? within[name] : undefined), values)

/** Later layers win. A bad value is named and passed over, and the rest still load. */
export function resolveSettings(layers: SettingsLayer[], trusted: boolean): ResolvedSettings {
  const problems: string[] = []
  const sources: ResolvedSettings['sources'] = {}
  const entries = Object.entries<Setting<unknown>>(SETTINGS).map(([key, { schema, fallback, scope }]) => {
    const folderMaySet = scope === 'folder' || scope === 'safeguard' || (scope === 'trusted' && trusted)
    let value = fallback
    for (const { source, owner, prefix, values } of layers) {
      const given = values[prefix + key] ?? nested(values, prefix + key)
      if (given === undefined || (owner === 'folder' && !folderMaySet)) continue
      if (owner === 'folder' && scope === 'safeguard' && given === false) continue
      const parsed = schema.safeParse(schema.safeParse(given).success ? given : asKeyword(given))
      if (parsed.success) {
        value = parsed.data
        sources[key as SettingKey] = { source, owner }
      } else problems.push(`"${prefix}${key}" in ${source} is ignored. ${parsed.error.issues[0]?.message}.`)
    }
    return [key, value]
  })
  return { settings: Object.fromEntries(entries) as Settings, sources, problems }
}
