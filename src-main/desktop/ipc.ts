import { ipcMain, type IpcMainInvokeEvent } from 'electron'
import { Refusal } from '@core/refusal'
import { subjectOf } from '../large-files/routing'
import { answering, callByName, operationIn } from '../operations/calling'
import * as desktopOperations from './operations'
import { APP_ORIGIN } from './origin'
import type { Windows } from './windows'

/** The one channel from a page. It reaches listed operations only, and only on that page's own folder. */
export function serveOperations(windows: Windows): void {
  ipcMain.handle('operation', async (event, area: unknown, name: unknown, input: unknown) => {
    // Before any await, while the sender is still known.
    const window = isOurPage(event) && windows.find(({ browser }) => browser.webContents === event.sender)
    const subject = subjectOf(String(area), String(name), input)
    if (window && window.workspace && subject !== undefined) {
      const { largeFileThreadOf } = await import('../large-files/thread')
      return largeFileThreadOf(window.workspace).answer(subject, String(area), String(name), input)
    }
    return answering(async () => {
      if (!window) throw new Refusal('not-allowed', "Only Specdesk's own page may call it.")
      if (area === 'desktop') return operationIn(desktopOperations, name)({ window, windows }, input)

      if (!window.workspace) throw new Refusal('not-allowed', 'Open a folder first.')
      return callByName(window.workspace, String(area), String(name), input)
    })
  })
}

const isOurPage = ({ sender, senderFrame }: IpcMainInvokeEvent) =>
  senderFrame === sender.mainFrame && senderFrame.origin === APP_ORIGIN
