import { spawnSync } from 'node:child_process'
import { resolve } from 'node:path'
import { expect, test } from 'vitest'
import { folderWith } from '../fixtures/folders'
import { SHOP } from '../fixtures/specs'

const PRIVATE_MOUNTS = ['--mount', '--map-root-user']
const canMount = spawnSync('unshare', [...PRIVATE_MOUNTS, 'true']).status === 0

/** Comments on a copy of a workspace that lies on a small disk of its own, after the fault and after its cure. */
function commentThrough(fault, cure) {
  const script = `
    mount -t tmpfs -o size=256k tmpfs "$DISK" && cp -r "$SOURCE/specs" "$DISK" || exit 1
    specdesk() { node "$BIN" -C "$DISK" comment "$@"; }
    specdesk add 1 --file spec.md --line 5 Before
    ${fault}
    specdesk add 1 --file spec.md --line 5 During; echo "exit $?"
    ${cure}
    specdesk add 1 --file spec.md --line 5 After
    specdesk list 1; ls -A "$DISK/specs/001-cart"`
  const { ELECTRON_RUN_AS_NODE, ...env } = {
    ...process.env,
    SOURCE: folderWith(SHOP),
    DISK: folderWith(),
    BIN: resolve('bin/specdesk.js'),
  }
  return spawnSync('unshare', [...PRIVATE_MOUNTS, 'sh', '-c', script], { env, encoding: 'utf8' })
}

test.for([
  ['a full disk', 'head -c 1M /dev/zero > "$DISK/filler"', 'rm "$DISK/filler"', 'The disk is full'],
  [
    'a read-only folder',
    'mount -o remount,ro "$DISK"',
    'mount -o remount,rw "$DISK"',
    'The folder is read-only',
  ],
])('%s is named, and loses nothing', ([, fault, cure, message], { skip }) => {
  skip(!canMount, 'this system gives no private mounts')
  const { stdout, stderr } = commentThrough(fault, cure)
  expect(stderr).toContain(message)
  expect(stdout).toMatch(/exit 1\n.*\n.*Before\n.*After\n\.spec-context\.json\nspec\.md\n$/)
})
