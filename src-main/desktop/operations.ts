import { existsSync } from 'node:fs'
import { basename } from 'node:path'
import { clipboard, dialog, shell } from 'electron'
import * as z from 'zod'
import { placeSchema } from '@core/place'
import { Refusal } from '@core/refusal'
import { steeringFileShape, type SteeringFile } from '@core/steering/tree'
import { operation } from '../operations/operation'
import { ensureSample } from '../workspace/sample'
import type { DeskWindow } from './desk-window'
import { desktopState } from './desktop-state'
import type { Windows } from './windows'

// The use cases that need a window.

export interface Desktop {
  window: DeskWindow
  windows: Windows
}

/** What a page needs in order to start. */
export const start = operation({}, (_input, { window }: Desktop) => {
  const { workspace, place, filesOrigin, requestedDocument, notice } = window
  window.notice = undefined
  window.requestedDocument = undefined
  return {
    hasFolder: workspace !== undefined,
    place,
    filesOrigin,
    requestedDocument,
    notice,
    platform: process.platform,
  }
})

export const recentFolders = operation({}, () =>
  desktopState
    .read()
    .folders.filter(({ root }) => existsSync(root))
    .map(({ root }) => ({ root, name: basename(root) })),
)

export const rememberPlace = operation({ place: placeSchema }, ({ place }, { window }: Desktop) => {
  window.place = place
})

export const open = operation({ path: z.string().min(1) }, ({ path }, { windows }: Desktop) =>
  windows.open(path),
)

export const pickFolder = operation({}, async (_input, { windows }: Pick<Desktop, 'windows'>) => {
  const { filePaths } = await dialog.showOpenDialog({
    title: 'Open Folder',
    properties: ['openDirectory', 'createDirectory'],
  })
  for (const path of filePaths) windows.open(path)
})

export const openSample = operation({}, (_input, { windows }: Pick<Desktop, 'windows'>) =>
  windows.open(ensureSample()),
)

/** Only the web and mail: another scheme could start a program. */
export const openLink = operation({ url: z.url({ protocol: /^(https?|mailto)$/ }) }, ({ url }) =>
  shell.openExternal(url),
)

export const copyText = operation({ text: z.string() }, ({ text }) => clipboard.writeText(text))

async function locate({ workspace }: DeskWindow, { scope, path }: SteeringFile) {
  const files = scope === 'user' ? (await import('../steering/access')).userFiles(path) : workspace?.files
  const absolute = files?.resolve(path)
  const stats = files?.stat(path)
  if (!absolute || !stats) throw new Refusal('not-found', `There is nothing at ${path}.`)
  return { absolute, isFile: stats.isFile() }
}

/** Shows a workspace file or folder in the system's file manager. */
export const reveal = operation(steeringFileShape, async (file, { window }: Desktop) =>
  shell.showItemInFolder((await locate(window, file)).absolute),
)

export const openInEditor = operation(
  { ...steeringFileShape, line: z.int().positive().optional() },
  async ({ line, ...file }, { window }: Desktop) => {
    const { absolute, isFile } = await locate(window, file)
    return (await import('./external-editor')).openInExternalEditor(absolute, isFile, line)
  },
)

/** Copies from, or pastes into, what has the focus. The page itself may not read the clipboard. */
export const useClipboard = operation({ to: z.enum(['copy', 'paste']) }, ({ to }, { window }: Desktop) =>
  window.browser.webContents[to](),
)

/** Moves a spec's folder to the system's trash, from where it can be put back. */
export const trashSpec = operation({ spec: z.string().min(1) }, async ({ spec }, { window }: Desktop) => {
  if (!window.workspace) throw new Refusal('not-allowed', 'Open a folder first.')
  const { folderToDelete } = await import('../record/deletion')
  await shell.trashItem(await folderToDelete(window.workspace, spec))
})

/** Asks where to save a spec, and saves it there. Null when the person cancels. */
export const exportSpec = operation(
  { spec: z.string(), format: z.enum(['html', 'pdf']) },
  async ({ spec, format }, { window }: Desktop) =>
    (await import('./save-export')).saveExport(window, spec, format),
)

const ZOOM_LEVELS = { least: -3, most: 5, step: 0.5 }

export const zoom = operation({ to: z.enum(['in', 'out', 'actual']) }, ({ to }, { window }: Desktop) => {
  const { webContents } = window.browser
  const { least, most, step } = ZOOM_LEVELS
  const level = to === 'actual' ? 0 : webContents.getZoomLevel() + (to === 'in' ? step : -step)
  webContents.setZoomLevel(Math.min(most, Math.max(least, level)))
})
