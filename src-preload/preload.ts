import { contextBridge, ipcRenderer, webUtils } from 'electron'
import type { Bridge } from './bridge'

const listeners = new Set<{ name: string; listener: (payload: never) => void }>()

// The event object stays here: it would hand the page all of `ipcRenderer`.
ipcRenderer.on('event', (_event, name: string, payload: unknown) => {
  for (const entry of listeners) if (entry.name === name) entry.listener(payload as never)
})

const bridge: Bridge = {
  call: (area, name, input) => ipcRenderer.invoke('operation', area, name, input),
  on(name, listener) {
    const entry = { name, listener }
    listeners.add(entry)
    return () => void listeners.delete(entry)
  },
  pathOf: (file) => webUtils.getPathForFile(file),
}

contextBridge.exposeInMainWorld('specdesk', bridge)
