import { join } from 'node:path'
import { setUp } from './setup/index.js'
import { root, run } from './setup/run.js'

setUp()
// npm moves to the checkout, but a relative folder means the place where the person typed it.
run([process.execPath, join(root, 'bin/specdesk.js'), '--wait', ...process.argv.slice(2)], {
  cwd: process.env.INIT_CWD,
})
