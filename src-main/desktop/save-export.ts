import { mkdtemp, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { app, BrowserWindow, dialog } from 'electron'
import writeFileAtomic from 'write-file-atomic'
import { nameOf } from '@core/paths'
import type { Areas } from '../operations'
import { callByName } from '../operations/calling'
import type { DeskWindow } from './desk-window'

type ExportedPage = Awaited<ReturnType<Areas['exporting']['page']>>

export async function saveExport(
  { browser, workspace }: DeskWindow,
  spec: string,
  format: 'html' | 'pdf',
): Promise<{ path: string; problems: string[] } | null> {
  const { filePath } = await dialog.showSaveDialog(browser, {
    title: 'Export Spec',
    defaultPath: join(app.getPath('downloads'), `${nameOf(spec)}.${format}`),
    filters: [{ name: format.toUpperCase(), extensions: [format] }],
  })
  if (!filePath || !workspace) return null
  const { html, problems } = (await callByName(workspace, 'exporting', 'page', { spec })) as ExportedPage
  await writeFileAtomic(filePath, format === 'pdf' ? await printed(html) : html)
  return { path: filePath, problems }
}

async function printed(html: string): Promise<Buffer> {
  const folder = await mkdtemp(join(tmpdir(), 'specdesk-export-'))
  const printer = new BrowserWindow({ show: false, webPreferences: { sandbox: true, spellcheck: false } })
  try {
    await writeFile(join(folder, 'spec.html'), html)
    await printer.loadFile(join(folder, 'spec.html'))
    await printer.webContents.executeJavaScript('globalThis.diagramsDrawn')
    return await printer.webContents.printToPDF({
      pageSize: 'A4',
      printBackground: true,
      generateDocumentOutline: true,
      generateTaggedPDF: true,
    })
  } finally {
    printer.destroy()
    await rm(folder, { recursive: true, force: true })
  }
}
