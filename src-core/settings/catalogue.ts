import * as z from 'zod'
import { inWords } from '../words'
import { SETTINGS, type Setting, type SettingKey } from './schema'

/** A setting as a form or the manual shows it. */
export interface SettingEntry extends Omit<Setting<unknown>, 'schema'> {
  key: SettingKey
  label: string
  control: 'switch' | 'choice' | 'text' | 'json'
  choices: string[]
}

export const settingEntries = (): SettingEntry[] =>
  Object.entries<Setting<unknown>>(SETTINGS)
    .map(([key, { schema, ...setting }]): SettingEntry => {
      const choices = schema instanceof z.ZodEnum ? schema.options.map(String) : []
      const type = typeof setting.fallback
      const control =
        choices.length > 0 ? 'choice' : type === 'boolean' ? 'switch' : type === 'string' ? 'text' : 'json'
      return { ...setting, key: key as SettingKey, label: inWords(key), control, choices }
    })
    .sort((a, b) => a.label.localeCompare(b.label, 'en'))
