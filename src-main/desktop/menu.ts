import { Menu, type MenuItemConstructorOptions } from 'electron'
import { helpMenu } from './help'
import { openSample, pickFolder } from './operations'
import type { Windows } from './windows'

export function installMenu(windows: Windows): void {
  const onMac = process.platform === 'darwin'
  const pageCommand = (id: string) => () =>
    windows.find(({ browser }) => browser.isFocused())?.send('window.command', id)
  const template: MenuItemConstructorOptions[] = [
    ...(onMac ? [{ role: 'appMenu' } as const] : []),
    {
      label: '&File',
      submenu: [
        // The page listens for this key itself, so the menu only shows it.
        {
          label: 'New Spec…',
          accelerator: 'CmdOrCtrl+N',
          registerAccelerator: false,
          click: pageCommand('spec.new'),
        },
        { label: 'New Window', accelerator: 'CmdOrCtrl+Shift+N', click: () => windows.welcome() },
        { type: 'separator' },
        { label: 'Open Folder…', accelerator: 'CmdOrCtrl+O', click: () => void pickFolder({ windows }, {}) },
        { label: 'Open the Sample', click: () => void openSample({ windows }, {}) },
        { type: 'separator' },
        { label: 'Export as HTML…', click: pageCommand('spec.export.html') },
        { label: 'Export as PDF…', click: pageCommand('spec.export.pdf') },
        { type: 'separator' },
        {
          label: 'Settings',
          accelerator: 'CmdOrCtrl+,',
          registerAccelerator: false,
          click: pageCommand('settings.open'),
        },
        { type: 'separator' },
        { role: onMac ? 'close' : 'quit' },
      ],
    },
    { role: 'editMenu' },
    { role: 'viewMenu' },
    {
      label: '&Go',
      submenu: [
        { label: 'Back', click: pageCommand('go.back') },
        { label: 'Forward', click: pageCommand('go.forward') },
        { label: 'Find in Page', click: pageCommand('document.find') },
      ],
    },
    { role: 'windowMenu' },
    helpMenu(windows),
  ]
  Menu.setApplicationMenu(Menu.buildFromTemplate(template))
}
