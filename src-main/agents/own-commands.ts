import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import writeFileAtomic from 'write-file-atomic'
import { shellWord } from '../system/command-lines'
import { sha256 } from '../system/digest'
import { appRoot, userPath } from '../system/locations'
import { textIfPresent } from './signals/session-logs'

/** Where this copy of Specdesk is. */
interface Installation {
  program: string
  root: string
}

const SCRIPTS = { specdesk: 'bin/specdesk.js', 'specdesk-hook': 'resources/agents/hook.js' }
const HERE: Installation = { program: process.execPath, root: appRoot }

/** `sh` text that runs one of our commands on this very program, so that it needs no Node of the system's. */
export const ownCommand = (name: keyof typeof SCRIPTS, { program, root } = HERE): string =>
  `ELECTRON_RUN_AS_NODE=1 exec ${shellWord(program)} ${shellWord(`${root}/${SCRIPTS[name]}`)}`

/** The files that put our commands on a PATH, and the variables that they need. Git Bash runs the `sh` ones on Windows. */
export function shimsFor(platform: NodeJS.Platform, installation: Installation) {
  const files: Record<string, string> = {}
  for (const name of Object.keys(SCRIPTS) as (keyof typeof SCRIPTS)[]) {
    files[name] = `#!/bin/sh\n${ownCommand(name, installation)} "$@"\n`
    // A batch file is read in the console's code page, which would garble a path such as C:\Users\José.
    if (platform === 'win32')
      files[`${name}.cmd`] =
        `@setlocal DisableDelayedExpansion\r\n@set ELECTRON_RUN_AS_NODE=1\r\n@"%SPECDESK_PROGRAM%" "%SPECDESK_ROOT%/${SCRIPTS[name]}" %*\r\n`
  }
  const { program, root } = installation
  return { files, env: platform === 'win32' ? { SPECDESK_PROGRAM: program, SPECDESK_ROOT: root } : {} }
}

/** What to add to an environment so that it has `specdesk`. */
export function ownCommandsEnvironment(): NodeJS.ProcessEnv {
  // Two copies of Specdesk may share the data folder.
  const folder = userPath('bin', sha256(HERE.program + HERE.root).slice(0, 12))
  const { files, env } = shimsFor(process.platform, HERE)
  mkdirSync(folder, { recursive: true })
  for (const [name, text] of Object.entries(files)) {
    const path = join(folder, name)
    if (textIfPresent(path) !== text) writeFileAtomic.sync(path, text, { mode: 0o755 })
  }
  return { ...env, PATH: folder }
}
