import { chmodSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { makeDeb, makeTarball } from './packaging/linux.js'
import { setUp } from './setup/index.js'
import { ensurePackages } from './setup/packages.js'
import { root, run } from './setup/run.js'

setUp()
const packaging = join(root, 'build/packaging')
ensurePackages(packaging)

// npm unpacks it without the right to run, and an installed app may not be allowed to mend that.
if (process.platform === 'darwin')
  chmodSync(join(root, `node_modules/node-pty/prebuilds/darwin-${process.arch}/spawn-helper`), 0o755)

// The runtime that set-up installed and the tests ran on, so that nothing is downloaded again.
const runtime = join(root, 'node_modules/electron/dist')
run([
  process.execPath,
  join(packaging, 'node_modules/electron-builder/cli.js'),
  '--publish=never',
  `--config=${join(packaging, 'builder.json')}`,
  `--config.electronDist=${runtime}`,
  `--config.electronVersion=${readFileSync(join(runtime, 'version'), 'utf8').trim().replace(/^v/, '')}`,
])
if (process.platform === 'linux') {
  makeTarball()
  makeDeb()
}
