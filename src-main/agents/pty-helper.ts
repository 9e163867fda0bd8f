import { chmodSync, statSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'
import { unlessMissing } from '../system/errors'

const ptyPackage = () => dirname(createRequire(import.meta.url).resolve('node-pty/package.json'))

/** On macOS node-pty starts every program through a helper, which npm unpacks without the right to run. */
export function mendPtyHelper(platform = process.platform, folder?: string): void {
  if (platform !== 'darwin') return
  const helper = join(folder ?? ptyPackage(), `prebuilds/darwin-${process.arch}/spawn-helper`)
  const mode = unlessMissing(() => statSync(helper).mode)
  if (mode !== null && (mode & 0o111) === 0) chmodSync(helper, 0o755)
}
