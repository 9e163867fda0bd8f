import { mkdirSync, watch } from 'node:fs'
import { basename } from 'node:path'
import { nativeTheme } from 'electron'
import { userPath } from '../system/locations'
import { log } from '../system/log'
import { readSettings, userSettingsPath } from '../workspace/settings'
import type { Windows } from './windows'

/** Applies the user's settings now and whenever their file is saved, by the settings screen or by an editor. */
export function followUserSettings(windows: Windows): void {
  function apply() {
    const { theme } = readSettings().settings
    nativeTheme.themeSource = theme === 'high-contrast' ? 'system' : theme
    for (const window of windows.all) {
      window.send('window.settings', null)
      window.workspace?.events.emit('files.changed', null)
    }
  }
  apply()
  try {
    mkdirSync(userPath(), { recursive: true })
    // The folder, because a save replaces the file.
    watch(
      userPath(),
      { persistent: false },
      (_event, name) => name === basename(userSettingsPath()) && apply(),
    ).on('error', log)
  } catch (error) {
    log(error)
  }
}
