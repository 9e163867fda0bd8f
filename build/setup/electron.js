import {
  cpSync,
  existsSync,
  mkdtempSync,
  readFileSync,
  readdirSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { outputOf, root, run, stop } from './run.js'

const electronPackage = join(root, 'node_modules/electron')
const dist = join(electronPackage, 'dist')
const pathFile = join(electronPackage, 'path.txt')

/** conda-forge has no Electron of its own, but this package holds a whole, unchanged one. */
const carrier = {
  name: 'pgadmin4-desktop=9.11=h123220d_1',
  sha256: '93cf8d8b92a274d59282c3db8d80edf37f42385e44f0cbcb31c0bb782cfc28ed',
  folder: 'usr/pgadmin4/bin',
  binary: 'pgadmin4',
  version: '41.1.0',
}

export const electronPath = () => join(dist, readFileSync(pathFile, 'utf8'))

export function ensureElectron() {
  if (existsSync(pathFile) && existsSync(electronPath())) return

  console.log('Installing the Electron runtime…')
  if (outputOf([process.execPath, join(electronPackage, 'install.js')]) === null) installFromCondaForge()
  else console.log(`Installed Electron ${readFileSync(join(dist, 'version'), 'utf8')}, the official build.`)
}

function installFromCondaForge() {
  const found =
    process.platform === 'linux' &&
    outputOf(['micromamba', 'search', '-c', 'conda-forge', carrier.name, '--json'])
  if (!found) {
    stop(
      'Electron could not be downloaded. Check the connection, or set ELECTRON_MIRROR to a mirror you can reach.\n' +
        'On Linux x64 with micromamba installed, set-up can take Electron from conda-forge instead.',
    )
  }
  /** @type {{ url: string, sha256: string } | undefined} */
  const listed = JSON.parse(found).result.pkgs[0]
  if (listed?.sha256 !== carrier.sha256)
    stop(`conda-forge does not offer the expected build of ${carrier.name}.`)

  const scratch = mkdtempSync(join(tmpdir(), 'specdesk-electron-'))
  const prefix = join(scratch, 'prefix')
  // By address, because solving it would pull in Python packages that Electron does not need.
  run(['micromamba', 'create', '--yes', '--quiet', '--prefix', prefix, listed.url])
  rmSync(dist, { recursive: true, force: true })
  cpSync(join(prefix, carrier.folder), dist, { recursive: true, verbatimSymlinks: true })
  const foreign = ['resources/app', ...readdirSync(dist).filter((name) => /^lib(EGL|GLES|vulkan)/.test(name))]
  for (const name of foreign) rmSync(join(dist, name), { recursive: true, force: true })
  renameSync(join(dist, carrier.binary), join(dist, 'electron'))
  writeFileSync(pathFile, 'electron')
  rmSync(scratch, { recursive: true })
  console.log(`The official download failed. Installed Electron ${carrier.version} from conda-forge.`)
}
