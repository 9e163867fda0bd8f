import { cpSync } from 'node:fs'
import { release } from 'node:os'
import { join } from 'node:path'
import { app, clipboard, dialog, shell, type MenuItemConstructorOptions } from 'electron'
import { appRoot, userPath } from '../system/locations'
import { log, logPath } from '../system/log'
import { readSettings } from '../workspace/settings'
import type { Windows } from './windows'

const versions = () => [
  `Specdesk ${app.getVersion()}`,
  `Electron ${process.versions.electron}, Chromium ${process.versions.chrome}, Node ${process.versions.node}`,
  `${process.platform} ${release()} ${process.arch}`,
]

/** Only the names of settings, since a value can hold a path or a key. */
function diagnostics(windows: Windows): string {
  const { sources, problems } = readSettings()
  return [
    ...versions(),
    `Windows open: ${windows.all.size}`,
    `Runs live: ${[...windows.all].flatMap(({ liveRuns }) => liveRuns.map(({ providerId, state }) => `${providerId} ${state}`)).join(', ') || 'none'}`,
    `Settings changed: ${Object.keys(sources).join(', ') || 'none'}`,
    `Settings ignored: ${problems.length}`,
  ].join('\n')
}

/** The manual is read in Specdesk itself, from a copy, so that an edit cannot change the installed one. */
function openManual(windows: Windows): void {
  for (const part of ['README.md', 'LICENSE', 'docs'])
    cpSync(join(appRoot, part), userPath('manual', part), { recursive: true })
  // The folder is named, or a home that is a git repository would be opened in its place.
  windows.open(userPath('manual', 'README.md'), userPath('manual'))
}

function showLog(): void {
  // So that there is a file to show, and one that says what wrote it.
  log(versions().join('; '))
  shell.showItemInFolder(logPath())
}

export const helpMenu = (windows: Windows): MenuItemConstructorOptions => ({
  role: 'help',
  submenu: [
    { label: 'Manual', accelerator: 'F1', click: () => openManual(windows) },
    { label: 'Show Log', click: showLog },
    { label: 'Copy Diagnostics', click: () => void clipboard.writeText(diagnostics(windows)) },
    { type: 'separator' },
    {
      label: 'About Specdesk',
      click: () => void dialog.showMessageBox({ message: 'Specdesk', detail: versions().join('\n') }),
    },
  ],
})
