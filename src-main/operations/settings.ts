import * as z from 'zod'
import { Refusal } from '@core/refusal'
import { settingEntries } from '@core/settings/catalogue'
import { SETTINGS, type SettingKey } from '@core/settings/schema'
import { requirePerson } from '../workspace/agent-guard'
import { saveUserSetting } from '../workspace/settings'
import { operation } from './operation'

export const list = operation({}, settingEntries)

/** Saves a setting in the user's file. With no value, it goes back to its default. */
export const set = operation(
  { key: z.enum(Object.keys(SETTINGS) as SettingKey[]), value: z.unknown().optional() },
  ({ key, value }) => {
    requirePerson('change a setting')
    const fault = value === undefined ? undefined : SETTINGS[key].schema.safeParse(value).error?.issues[0]
    if (fault) throw new Refusal('bad-input', `Not saved. ${[...fault.path, fault.message].join(': ')}.`)
    saveUserSetting(key, value)
  },
)
