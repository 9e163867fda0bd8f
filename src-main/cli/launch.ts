import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync } from 'node:fs'
import { resolve } from 'node:path'
import { Refusal } from '@core/refusal'
import { appRoot } from '../system/locations'
import type { GlobalOptions } from './answer'
import { electronProgram } from './electron-node'

/** Opens the app, on a folder or a document if one is named. */
export async function launchApp(path: string | undefined, { C: folder, wait }: GlobalOptions): Promise<void> {
  const targets = (path ?? folder) === undefined ? [] : [resolve(folder ?? '', path ?? '')]
  if (!targets.every((target) => existsSync(target))) {
    throw new Refusal(
      'bad-input',
      `"${path ?? folder}" is no command, folder or document. See \`specdesk --help\`.`,
    )
  }
  if (process.platform === 'linux' && !process.env.DISPLAY && !process.env.WAYLAND_DISPLAY) {
    throw new Refusal(
      'failed',
      'There is no display to open a window on. `specdesk --help` lists what works without one.',
    )
  }

  // Chromium refuses to start its sandbox as root.
  const flags = process.getuid?.() === 0 ? ['--no-sandbox'] : []
  const { ELECTRON_RUN_AS_NODE, ...env } = process.env
  const app = spawn(electronProgram(), [appRoot, ...flags, ...targets], {
    env,
    detached: !wait,
    stdio: wait ? 'inherit' : 'ignore',
  })
  await once(app, 'spawn')
  if (wait) process.exitCode = ((await once(app, 'exit'))[0] as number | null) ?? 1
  else app.unref()
}
