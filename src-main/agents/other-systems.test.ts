import { execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import { statSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { folderWith } from '@tests/fixtures/folders'
import { programsWith } from '@tests/fixtures/stand-in-agent'
import { needsUnix } from '@tests/fixtures/systems'
import { fitsCommandLine } from '../system/command-lines'
import { printedLines } from './bounded'
import { mergeEnvironments, shellIn } from './environment'
import { prepare } from './launch'
import { shimsFor } from './own-commands'
import { ProcessFamily } from './process-family'
import { providersIn } from './providers/catalogue'
import { mendPtyHelper } from './pty-helper'
import { homeOf } from './signals/session-logs'

test("Windows' Path becomes the one PATH, without quotes or relative folders", () => {
  const started = { Path: 'C:\\Windows;"C:\\Program Files\\Git\\cmd";.;bin;', ComSpec: 'C:\\cmd.exe' }
  const env = mergeEnvironments(
    { PATH: 'C:\\own' },
    { ...started, ELECTRON_RUN_AS_NODE: '1' },
    started,
    'win32',
  )
  expect(env).toEqual({ PATH: 'C:\\own;C:\\Windows;C:\\Program Files\\Git\\cmd', ComSpec: 'C:\\cmd.exe' })
  expect(shellIn({ ...env, SHELL: '/usr/bin/bash' }, 'win32')).toBe('C:\\cmd.exe')
  expect(homeOf({ env: { HOME: 'H:\\', USERPROFILE: 'C:\\Users\\Zoë' } }, 'win32')).toBe('C:\\Users\\Zoë')
})

test("from the Dock the login shell's order holds, and from a terminal the terminal's", () => {
  const login = { PATH: '/opt/homebrew/bin:/usr/bin:/bin:/venv', SHELL: '/bin/zsh' }
  const merged = (started) => mergeEnvironments({ PATH: '/own' }, started, login, 'darwin')
  expect(merged({ PATH: '/usr/bin:/bin' }).PATH).toBe('/own:/opt/homebrew/bin:/usr/bin:/bin:/venv')
  expect(merged({ PATH: '/venv:/usr/bin', TERM: 'xterm' }).PATH).toBe(
    '/own:/venv:/usr/bin:/opt/homebrew/bin:/bin',
  )
  expect(shellIn(merged({}), 'darwin')).toBe('/bin/zsh')
})

test('our .cmd shims are plain ASCII, wherever Specdesk is installed', () => {
  const installation = { program: 'C:\\Users\\José 100%\\Specdesk.exe', root: 'C:\\Users\\José 100%\\app' }
  const { files, env } = shimsFor('win32', installation)
  expect(Object.keys(files)).toEqual(['specdesk', 'specdesk.cmd', 'specdesk-hook', 'specdesk-hook.cmd'])
  expect(files['specdesk.cmd']).toMatch(/^(?:@[ -~]+\r\n)+$/)
  expect(files['specdesk.cmd'].replace(/%(\w+)%/g, (_all, name) => env[name])).toContain(
    `@"${installation.program}" "${installation.root}/bin/specdesk.js" %*`,
  )
})

test('our sh shim runs from a folder with a quote and a space in its name', () => {
  const name = "Zoë's $apps"
  const program = join(programsWith({ [name]: 'printf "%s\\n" "$ELECTRON_RUN_AS_NODE" "$@"' }), name)
  const { files } = shimsFor('darwin', { program, root: `/${name}` })
  expect(String(execFileSync('sh', ['-c', files.specdesk, 'specdesk', 'a b']))).toBe(
    `1\n/${name}/bin/specdesk.js\na b\n`,
  )
})

test.for(providersIn({ customProviders: [] }).filter(({ kind }) => kind !== 'hand-off'))(
  '$name can be started through a .cmd shim, with no word of the prompt on its command line',
  (provider) => {
    const access = { writable: ['specs/001-cart'], commands: ['specdesk record', 'npm test'] }
    const order = {
      prompt: 'A "cart" & %PATH%\nfor all',
      access,
      conversation: 'id',
      cwd: folderWith(),
      env: {},
    }
    for (const invoke of [provider.interactive, provider.headless]) {
      const { command, cleanUp } = prepare('C:\\npm\\agent.cmd', order, invoke)
      cleanUp()
      expect(fitsCommandLine(command.program, command.args)).toBe(true)
      expect(command.args.join(' ')).not.toContain('%PATH%')
    }
  },
)

test('on Windows a whole tree is ended by its id, and never once that id may be a stranger', async () => {
  const calls = []
  const family = new ProcessFamily(4242, 'win32', async (...call) => void calls.push(call))
  await family.end()
  await family.noteExit()
  await family.end()
  expect(calls).toEqual([[expect.stringMatching(/^C:\\.*\\taskkill\.exe$/), ['/T', '/F', '/PID', '4242']]])
})

test("on macOS the family is read from ps: children and the leader's group go, and a stranger stays", async () => {
  needsUnix('signals')
  const processes = Array.from({ length: 4 }, () => spawn('sleep', ['600']))
  const [root, child, orphan, stranger] = processes
  const rows = [
    [root, 1, root],
    [child, root.pid, child],
    [orphan, 1, root],
    [stranger, 1, stranger],
  ]
  const ps = async () => ({
    stdout: rows
      .filter(([one]) => !one.signalCode)
      .map(([one, parent, group]) => `Ss+  ${one.pid}  ${parent}  ${group.pid} Sat Jan  2 09:15:00 2027  \n`)
      .join(''),
  })
  const ended = Promise.all([root, child, orphan].map((one) => once(one, 'exit')))
  await new ProcessFamily(root.pid, 'darwin', ps).end()
  await ended
  expect(stranger.signalCode).toBeNull()
  stranger.kill()
})

test("node-pty's helper is made runnable on macOS", () => {
  needsUnix('file modes')
  const helper = `prebuilds/darwin-${process.arch}/spawn-helper`
  const folder = folderWith({ [helper]: '' })
  mendPtyHelper('darwin', folder)
  expect(statSync(join(folder, helper)).mode & 0o111).toBe(0o111)
})

test("a check's output keeps no Windows folder, however it is spelled", () => {
  const output = 'at C:\\Users\\Zoë\\shop\\a.js\r\nat c:/users/Zoë/shop/b.js\r\nin C:\\Users\\Zoë\\.npm'
  expect(printedLines(output, 'C:\\Users\\Zoë\\shop', 'C:\\Users\\Zoë')).toEqual([
    'at a.js',
    'at b.js',
    'in ~\\.npm',
  ])
})
