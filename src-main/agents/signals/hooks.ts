import { closeSync, openSync, readFileSync, watch } from 'node:fs'
import { join } from 'node:path'
import { StringDecoder } from 'node:string_decoder'
import type { Channels } from '../providers/provider'
import { handleJsonLines } from './session-logs'

/** The same text for every run, since some CLIs ask again about a hook whose text has changed. */
export const hookCommand = (name: string): string => `specdesk-hook ${name}`

export interface HookLog {
  /** Tells hooks where to write. */
  env: Record<string, string>
  onHook: Channels['onHook']
  /** Delivers what is left, and stops. */
  close: () => void
}

/** Hooks append lines to a file, which keeps their order and needs no port or socket. */
export function openHookLog(scratch: string): HookLog {
  const path = join(scratch, 'hooks.jsonl')
  const file = openSync(path, 'w+')
  const decoder = new StringDecoder()
  const handlers = new Map<string, (payload: never) => void>()
  let unfinished = ''

  function deliver() {
    const text = unfinished + decoder.write(readFileSync(file))
    const end = text.lastIndexOf('\n') + 1
    unfinished = text.slice(end)
    handleJsonLines<{ name: string; payload: never }>(text.slice(0, end), ({ name, payload }) =>
      handlers.get(name)?.(payload),
    )
  }

  const watcher = watch(path, deliver)
  return {
    env: { SPECDESK_HOOK_LOG: path },
    onHook: (name, handle) => void handlers.set(name, handle),
    close() {
      watcher.close()
      deliver()
      closeSync(file)
    },
  }
}
