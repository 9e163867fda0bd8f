import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { makeDeb, makeTarball } from './packaging/linux.js'
import { setUp } from './setup/index.js'
import { ensurePackages } from './setup/packages.js'
import { root, run } from './setup/run.js'

setUp()
const packaging = join(root, 'build/packaging')
ensurePackages(packaging)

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
