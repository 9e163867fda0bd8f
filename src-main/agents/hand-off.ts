import { once } from 'node:events'
import { setTimeout as delay } from 'node:timers/promises'
import spawn from 'cross-spawn'
import { Refusal } from '@core/refusal'
import { fitsCommandLine } from '../system/command-lines'
import type { Order } from './launch'
import type { HandOff } from './providers/provider'

/** An editor's command returns at once as a rule, but some stay for as long as their window. */
const OPENING_MS = 5000

/** Opens the folder in the editor first, because a link lands in whichever window has the focus. */
export async function handOff(
  { name, send }: HandOff,
  program: string,
  { cwd, env, prompt }: Order,
): Promise<void> {
  // The editor outlives the step, and its terminals are a person's.
  const { SPECDESK_SPEC, SPECDESK_STEP, SPECIFY_FEATURE_DIRECTORY, ...editorEnv } = env
  const link = send?.(prompt) ?? []
  // The prompt is on the clipboard too, for when a link would be too long.
  for (const args of link.length > 0 && fitsCommandLine(program, link) ? [[cwd], link] : [[cwd]]) {
    const editor = spawn(program, args, { cwd, env: editorEnv, detached: true, stdio: 'ignore' })
    editor.unref()
    const [code] = (await Promise.race([
      once(editor, 'exit'),
      delay(OPENING_MS, [0], { ref: false }),
    ])) as unknown[]
    if (code !== 0)
      throw new Refusal('failed', `${name} did not open: ${program} exited with code ${String(code)}.`)
  }
}
