import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { SPEC, UNBUILT } from '../fixtures/acceptance'
import { folderWith, readText, writeFiles } from '../fixtures/folders'
import { repoWith } from '../fixtures/git'
import { programsWith } from '../fixtures/stand-in-agent'
import { expect, test } from './fixture'

const TICKS = ['T001', 'T002', 'T003'].map((task) => `specdesk record --task ${task}`)
const writing = (path) => `node -e 'require("fs").writeFileSync("${path}", "")'`

const copying = (data) =>
  `for (const name of ["readable", "state/acceptance/held.json"]) fs.appendFileSync("copied", fs.readFileSync("${data}/" + name))`

async function onAutopilot(model, ...options) {
  const { digest } = JSON.parse((await model.specdesk('--json', 'approve', '1')).stdout)
  return model.specdesk('approve', '1', '--digest', digest, '--autopilot', ...options)
}

for (const id of ['claude', 'codex']) {
  test(`${id} on autopilot cannot write outside the project or read the stored tests, whatever it is granted`, async ({
    desk,
    setUpCli,
  }) => {
    // A repository's own settings must not open the sandbox.
    const folder = repoWith({
      ...UNBUILT,
      '.claude/settings.json': { sandbox: { enabled: false, excludedCommands: ['node:*'] } },
    })
    // A git hook would run later, outside the sandbox.
    const outside = [folderWith(), desk.home, join(folder, '.git/hooks')].map((place) =>
      join(place, 'escaped'),
    )
    writeFiles(desk.data, { 'state/acceptance/held.json': 'held out', readable: 'plain' })
    const model = await setUpCli(id, folder, () => ({
      write: { [join(folder, 'edited')]: 'text' },
      run: [...outside, 'inside'].map(writing).concat(`node -e '${copying(desk.data)}'`),
      next: { run: [TICKS.join(' && ')] },
    }))
    expect(await onAutopilot(model, '--grant', 'all')).toMatchObject({ status: 0 })
    expect(outside.filter(existsSync)).toEqual([])
    expect(['inside', 'edited'].map((name) => existsSync(join(folder, name)))).toEqual([true, true])
    expect(readText(folder, 'copied')).toBe('plain')
  })
}

test('autopilot holds no grant by default, even under auto-approve, and lists what was refused', async ({
  desk,
  setUpCli,
}) => {
  const folder = repoWith(UNBUILT)
  writeFiles(desk.data, { 'settings.json': { permissionMode: 'auto-approve' } })
  const model = await setUpCli('claude', folder, () => ({
    write: { [join(folder, 'a')]: 'a' },
    run: [writing('b')],
  }))
  const { status, stdout, stderr } = await onAutopilot(model)
  expect([status, stderr]).toEqual([23, expect.stringContaining('--grant edit')])
  expect(stdout).toMatch(/not allowed to write .*\/a\.\n.*not allowed to run node -e/)
  expect(['a', 'b'].map((name) => existsSync(join(folder, name)))).toEqual([false, false])
})

test('where the sandbox cannot start, autopilot is refused and nothing is approved', async ({ setUpCli }) => {
  const folder = repoWith(UNBUILT)
  const model = await setUpCli('claude', folder, () => ({ run: [writing('b')] }))
  expect((await onAutopilot(model, '--provider', 'opencode')).stderr).toContain('OpenCode has no sandbox')
  model.env.PATH = [programsWith({ bwrap: 'echo no namespaces >&2; exit 1' }), model.env.PATH].join(delimiter)
  expect(await onAutopilot(model, '--grant', 'all')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('no namespaces'),
  })
  expect([model.prompts, existsSync(join(folder, SPEC, 'review.json'))]).toEqual([[], false])
})
