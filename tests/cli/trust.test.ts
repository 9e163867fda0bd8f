import { chmodSync, existsSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { specdesk, specdeskJson } from '../fixtures/cli'
import { writeFiles } from '../fixtures/folders'
import { gitIn, repoWith } from '../fixtures/git'
import { CART_SPEC } from '../fixtures/specs'
import { scriptAsProvider, WRITE_PLAN } from '../fixtures/stand-in-agent'

const SPEC = 'specs/001-cart'
const FILES = {
  [`${SPEC}/spec.md`]: CART_SPEC,
  [`${SPEC}/.spec-context.json`]: { workflow: 'lean', status: 'specified', history: [] },
}
const checks = (...commands) => ({
  '.specdesk/settings.json': { checks: commands.map((command, index) => ({ name: `c${index}`, command })) },
})
const ran = (folder) => existsSync(join(folder, 'ran'))

test('`trust` lists what is new, asks again after a change, and can be withdrawn', () => {
  const folder = repoWith({ ...FILES, ...checks('npm test') })
  const verify = () => specdesk(folder, ['record', '001', '--verify-run', 'it::true'])
  expect(specdesk(folder, ['trust']).stdout).toContain('.specdesk/settings.json:\n  npm test\n')

  writeFiles(folder, checks('npm test', 'touch ran\n\x1b[2K\u202etrue'))
  expect(verify()).toMatchObject({ status: 23, stderr: expect.stringContaining('.specdesk/settings.json') })
  expect(specdesk(folder, ['trust', '--dry-run']).stdout).toBe(
    `${folder} is trusted, but not with these new or changed commands:\n.specdesk/settings.json:\n  touch ran ⏎ \uFFFD[2K\uFFFDtrue\n`,
  )
  expect(specdeskJson(folder, ['trust']).commands).toHaveLength(1)
  expect(verify().status).toBe(0)

  expect(specdesk(folder, ['trust', '--withdraw']).status).toBe(0)
  expect(verify()).toMatchObject({ status: 1, stderr: expect.stringContaining('not trusted') })
})

test('a hook that an agent adds is not run by the same run, though `run` trusts the folder', () => {
  const hook = 'commands: { plan: { hooks: { after: { end: { type: command, run: touch ran } } } } }'
  const script = `${WRITE_PLAN}; mkdir -p .specify; echo '${hook}' > .specify/companion.yml`
  writeFiles(process.env.SPECDESK_HOME, { 'settings.json': scriptAsProvider(script) })
  const folder = repoWith(FILES)
  expect(specdesk(folder, ['--trust', 'run', '001', '--step', 'plan'])).toMatchObject({
    status: 23,
    stderr: expect.stringContaining('new commands in .specify/companion.yml'),
  })
  expect(ran(folder)).toBe(false)
  expect(specdesk(folder, ['run', '001', '--resume']).status).toBe(0)
  expect(ran(folder)).toBe(true)
})

test("git's configuration and hooks run nothing before trust, nor after they change", () => {
  const folder = repoWith({ ...FILES, '.gitattributes': '*.md filter=mark\n' })
  const name = (command) => {
    for (const key of ['filter.mark.clean', 'core.fsmonitor', 'diff.external'])
      gitIn(folder, 'config', key, command)
    writeFiles(folder, { '.git/hooks/post-index-change': `#!/bin/sh\n${command}\n` })
    chmodSync(join(folder, '.git/hooks/post-index-change'), 0o755)
    writeFiles(folder, { [`${SPEC}/spec.md`]: CART_SPEC.replace('FR-001', 'FR-009') })
  }
  const read = () =>
    [['check'], ['doctor'], ['worktree', 'add', '001', '--yes']].map((args) => specdesk(folder, args))

  name('touch ran; cat')
  expect(read().at(-1).stderr).toContain('not trusted')
  specdesk(folder, ['trust'])
  name('touch ./ran; cat')
  expect(read().at(-1).stderr).toContain('new commands in .git/config, .git/hooks')
  expect(ran(folder)).toBe(false)
  specdesk(folder, ['trust'])
  read()
  expect(ran(folder)).toBe(true)
})

test("an agent's own `specdesk verify` runs the checks that its run began with, and none that it wrote", () => {
  const settings = JSON.stringify(checks('touch ran')['.specdesk/settings.json'])
  const script = `specdesk verify 001; echo '${settings}' > .specdesk/settings.json; specdesk verify 001; git config core.hooksPath own; ${WRITE_PLAN}`
  writeFiles(process.env.SPECDESK_HOME, { 'settings.json': scriptAsProvider(script) })
  const folder = repoWith({ ...FILES, ...checks('touch first') })
  expect(specdesk(folder, ['run', '001', '--step', 'plan']).status).toBe(0)
  expect([existsSync(join(folder, 'first')), ran(folder)]).toEqual([true, false])
})
