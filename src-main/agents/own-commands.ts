import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import writeFileAtomic from 'write-file-atomic'
import { sha256 } from '../system/digest'
import { appRoot, resourcePath, userPath } from '../system/locations'
import { textIfPresent } from './signals/session-logs'

const SCRIPTS = {
  specdesk: join(appRoot, 'bin', 'specdesk.js'),
  'specdesk-hook': resourcePath('agents', 'hook.js'),
}

const quoted = (word: string) => `'${word.replaceAll("'", `'\\''`)}'`

/** The folder that puts `specdesk` on a PATH. It runs on this very program, so it needs no Node of the system's. */
export function ownCommandsFolder(): string {
  // Two copies of Specdesk may share the data folder.
  const folder = userPath('bin', sha256(process.execPath + appRoot).slice(0, 12))
  mkdirSync(folder, { recursive: true })
  function ensure(name: string, text: string) {
    const path = join(folder, name)
    if (textIfPresent(path) !== text) writeFileAtomic.sync(path, text, { mode: 0o755 })
  }
  for (const [name, script] of Object.entries(SCRIPTS)) {
    ensure(
      name,
      `#!/bin/sh\nELECTRON_RUN_AS_NODE=1 exec ${quoted(process.execPath)} ${quoted(script)} "$@"\n`,
    )
    if (process.platform === 'win32') {
      ensure(
        `${name}.cmd`,
        `@setlocal\r\n@set ELECTRON_RUN_AS_NODE=1\r\n@"${process.execPath}" "${script}" %*\r\n`,
      )
    }
  }
  return folder
}
