import { expect, test } from 'vitest'
import { folderWith, writeFiles } from '@tests/fixtures/folders'
import { readSettings } from './settings'
import { Workspace } from './workspace'

test('a folder cannot raise the permission mode, even when trusted', () => {
  const folder = folderWith({
    '.vscode/settings.json': { 'speckit.permissionMode': 'auto-approve' },
    '.specdesk/settings.json': { permissionMode: 'auto-approve' },
  })
  expect(readSettings(new Workspace(folder, { trusted: true })).settings.permissionMode).toBe('interactive')
})

test('a bad value is named and the rest load', () => {
  writeFiles(process.env.SPECDESK_HOME, {
    'settings.json': '\uFEFF{ // mine\r\n"theme": "dark", "permissionMode": 3, }',
  })
  expect(readSettings()).toMatchObject({
    settings: { theme: 'dark', permissionMode: 'interactive' },
    problems: [expect.stringContaining('"permissionMode"')],
  })
})
