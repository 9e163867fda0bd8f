import { chmodSync, cpSync, mkdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import manifest from '../../package.json' with { type: 'json' }
import { root, run } from '../setup/run.js'
import { systemPackages } from '../setup/system.js'

const dist = join(root, 'dist')
const unpacked = process.arch === 'x64' ? 'linux-unpacked' : `linux-${process.arch}-unpacked`
const architecture = process.arch === 'x64' ? 'amd64' : process.arch

// With the system's own tools, because electron-builder would download helpers for these two.

export function makeTarball() {
  const name = `specdesk-${manifest.version}-linux-${process.arch}`
  run(
    ['tar', '--create', '--gzip', `--file=${name}.tar.gz`, `--transform=s,^${unpacked},${name},`, unpacked],
    { cwd: dist },
  )
}

export function makeDeb() {
  const tree = join(dist, 'deb')
  rmSync(tree, { recursive: true, force: true })
  const copies = {
    'opt/specdesk': join(dist, unpacked),
    'usr/share/applications/specdesk.desktop': join(import.meta.dirname, 'specdesk.desktop'),
    'usr/share/icons/hicolor/512x512/apps/specdesk.png': join(root, 'resources/icons/icon.png'),
    'usr/share/icons/hicolor/scalable/apps/specdesk.svg': join(root, 'resources/icons/icon.svg'),
  }
  for (const [to, from] of Object.entries(copies))
    cpSync(from, join(tree, to), { recursive: true, verbatimSymlinks: true })
  for (const folder of ['usr/bin', 'DEBIAN']) mkdirSync(join(tree, folder))
  symlinkSync('/opt/specdesk/bin/specdesk', join(tree, 'usr/bin/specdesk'))
  run(['chmod', '-R', 'a+rX,go-w', tree])
  // Chromium's sandbox needs this where a system allows no user namespaces.
  chmodSync(join(tree, 'opt/specdesk/chrome-sandbox'), 0o4755)
  const control = {
    Package: 'specdesk',
    Version: manifest.version,
    Architecture: architecture,
    Maintainer: 'The Specdesk contributors',
    Section: 'devel',
    Priority: 'optional',
    Depends: systemPackages.window.join(', '),
    Recommends: 'git, bubblewrap',
    Description: manifest.description,
  }
  writeFileSync(
    join(tree, 'DEBIAN/control'),
    Object.entries(control)
      .map(([key, value]) => `${key}: ${value}\n`)
      .join(''),
  )
  run(['dpkg-deb', '--root-owner-group', '-Zgzip', '--build', tree, dist])
  rmSync(tree, { recursive: true })
}
