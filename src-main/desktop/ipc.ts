import { ipcMain, type IpcMainInvokeEvent } from 'electron'
import { outcomeOf, Refusal } from '@core/refusal'
import { areas } from '../operations'
import type { Operation } from '../operations/operation'
import { log } from '../system/log'
import * as desktopOperations from './operations'
import { APP_ORIGIN } from './origin'
import type { Windows } from './windows'

/** The one channel from a page. It reaches listed operations only, and only on that page's own folder. */
export function serveOperations(windows: Windows): void {
  ipcMain.handle('operation', (event, area: unknown, name: unknown, input: unknown) =>
    answering(async () => {
      // Before any await, while the sender is still known.
      const window = isOurPage(event) && windows.find(({ browser }) => browser.webContents === event.sender)
      if (!window) throw new Refusal('not-allowed', "Only Specdesk's own page may call it.")
      if (area === 'desktop') return member<AnyOperation>(desktopOperations, name)({ window, windows }, input)

      if (!window.workspace) throw new Refusal('not-allowed', 'Open a folder first.')
      const operations = await member<() => Promise<object>>(areas, area)()
      return member<AnyOperation>(operations, name)(window.workspace, input)
    }),
  )
}

/** A refusal is expected. Any other error is a fault of ours or of the machine, and goes in the log. */
const answering = (call: () => Promise<unknown>) =>
  outcomeOf(() =>
    call().catch((error: unknown) => {
      if (!(error instanceof Refusal)) log(error)
      throw error
    }),
  )

type AnyOperation = Operation<unknown, unknown, unknown>

const isOurPage = ({ sender, senderFrame }: IpcMainInvokeEvent) =>
  senderFrame === sender.mainFrame && senderFrame.origin === APP_ORIGIN

function member<T>(table: object, name: unknown): T {
  if (typeof name === 'string' && Object.hasOwn(table, name)) return Reflect.get(table, name) as T
  throw new Refusal('bad-input', 'There is no such operation.')
}
