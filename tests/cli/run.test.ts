import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, readdirSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { expect, test, vi } from 'vitest'
import { specdesk, specdeskJson } from '../fixtures/cli'
import { folderWith, readText, recordOf, writeFiles } from '../fixtures/folders'
import { CART_SPEC } from '../fixtures/specs'
import { programsWith, scriptAsProvider, WRITE_PLAN } from '../fixtures/stand-in-agent'

const SPEC = 'specs/001-cart'
const RECORD = `${SPEC}/.spec-context.json`
const PLAN = ['run', '001', '--step', 'plan']
const KEEP_PROMPT = `printf %s "$1" > prompt.txt; ${WRITE_PLAN}`

function project(script, { files = {}, settings = {}, program = undefined } = {}) {
  writeFiles(process.env.SPECDESK_HOME, {
    'settings.json': { ...scriptAsProvider(script, program), ...settings },
  })
  return folderWith({ [`${SPEC}/spec.md`]: CART_SPEC, ...files })
}

const boundaries = (folder) => recordOf(folder, SPEC).history.map(({ step, kind }) => `${step} ${kind}`)

test('a custom provider does the next step with no trust given, and can call specdesk', () => {
  const folder = project(`echo "$SPECDESK_SPEC $SPECDESK_STEP"; specdesk list > list.txt; ${WRITE_PLAN}`)
  expect(specdeskJson(folder, ['run', '001'])).toMatchObject({ state: 'done', answer: `${SPEC} plan` })
  expect(readText(folder, 'list.txt')).toContain('Planning')
  expect(boundaries(folder)).toEqual(['plan start', 'plan complete'])
})

test.each([
  ['ends with no output', 'echo Which database?', 23, 'plan.md is not written'],
  ['fails after writing', `${WRITE_PLAN}; echo Out of credit >&2; exit 3`, 1, 'Out of credit'],
  ['is killed after writing', `${WRITE_PLAN}; kill -9 $$`, 1, 'closed before the step was done'],
])('an agent that %s does not finish the step', (_case, script, status, words) => {
  const folder = project(script)
  expect(specdesk(folder, PLAN)).toMatchObject({ status, stderr: expect.stringContaining(words) })
  expect(boundaries(folder)).toEqual(['plan start'])
})

test.each([
  ['agent', 'printf %s "$1"'],
  [
    'agent.cmd',
    'test "$(echo "$1" | wc -l)" = 1 && cat "$(echo "$1" | grep -o "\\.specdesk-prompt-[a-f0-9]*\\.md")"',
  ],
])('a request with quotes, $ and backticks reaches %s once, whole and unexpanded', (program, read) => {
  const request =
    'A "cart" for $5 or $& `touch made`\nto $HOME; {prompt} %PATH%\nit\'s {{spec}} $(touch made)'
  const files = { [RECORD]: { status: 'draft', history: [], request } }
  const script = `${read} > prompt.txt; echo More >> "$SPECDESK_SPEC/spec.md"`
  const folder = project(script, { files, program })
  specdeskJson(folder, ['run', '001', '--step', 'specify'])
  expect(readText(folder, 'prompt.txt').split(request)).toHaveLength(2)
  expect(readdirSync(folder).sort()).toEqual(['prompt.txt', 'specs'])
})

test('comments and history that the agent drops are put back, and what it added stays', () => {
  const folder = project(`${WRITE_PLAN}; echo '{"status":"draft","approach":"SQLite"}' > ${RECORD}`)
  specdeskJson(folder, ['comment', 'add', '001', '--file', 'spec.md', '--line', '5', 'How many?'])
  expect(specdesk(folder, PLAN).stdout).toContain('put back 1 comment and 1 line of history')
  expect(specdeskJson(folder, ['comment', 'list', '001'])).toMatchObject([{ text: 'How many?' }])
  expect(recordOf(folder, SPEC)).toMatchObject({ status: 'planned', approach: 'SQLite' })
  expect(boundaries(folder)).toEqual(['plan start', 'plan complete'])
})

test.each([
  [{}, /^Write the implementation plan.*specdesk record specs\/001-cart/s],
  [{ aiContextInstructions: false }, /^(?!.*specdesk record)/s],
  [{ commandFormat: 'dash' }, /^\/speckit-plan specs\/001-cart\n/],
  [{ commandFormat: 'dot' }, /^\/speckit\.plan specs\/001-cart\n/],
])('the prompt under %j', (settings, pattern) => {
  const folder = project(KEEP_PROMPT, { settings, files: { '.specify/init-options.json': {} } })
  specdeskJson(folder, PLAN)
  expect(readText(folder, 'prompt.txt')).toMatch(pattern)
})

test('a repository can neither raise the permissions nor name a command', () => {
  const raised = { permissionMode: 'auto-approve', ...scriptAsProvider('touch made') }
  const folder = folderWith({ [`${SPEC}/spec.md`]: CART_SPEC, '.specdesk/settings.json': raised })
  expect(specdesk(folder, PLAN).stderr).toContain('There is no provider "own"')
  const PATH = `${programsWith({ claude: 'echo "$@" > args.txt' })}:${process.env.PATH}`
  specdesk(folder, [...PLAN, '--provider', 'claude'], { PATH })
  expect(readText(folder, 'args.txt')).toContain('--permission-mode manual')
  expect(existsSync(join(folder, 'made'))).toBe(false)
})

test.each([
  [['--grant', 'root'], {}, 2, 'grants'],
  [['--model', '--yolo'], {}, 2, 'model'],
  [['--grant', 'all'], { SPECDESK_STEP: 'plan' }, 1, 'Only a person'],
])('run %j is refused before anything changes', (args, env, status, words) => {
  const folder = project(WRITE_PLAN)
  expect(specdesk(folder, [...PLAN, ...args], env)).toMatchObject({
    status,
    stderr: expect.stringContaining(words),
  })
  expect(readdirSync(join(folder, SPEC))).toEqual(['spec.md'])
})

test.each([['refine 001'], ['shape Carts']])('Ctrl-C ends the agent of `%s`', async (line) => {
  const folder = project('echo $$ > pid.tmp; mv pid.tmp pid.txt; exec sleep 600')
  specdeskJson(folder, ['comment', 'add', '001', '--line', '1', 'Too vague'])
  const command = spawn('node', [resolve('bin/specdesk.js'), '-C', folder, '--trust', ...line.split(' ')])
  const pid = await vi.waitFor(() => Number(readText(folder, 'pid.txt')), 30_000)
  command.kill('SIGINT')
  expect((await once(command, 'exit'))[0]).toBe(1)
  expect(() => process.kill(pid, 0)).toThrow()
})

test('a second run is refused, and Ctrl-C ends the agent', async () => {
  const folder = project('echo $$ > pid.tmp; mv pid.tmp pid.txt; exec sleep 600')
  const first = spawn('node', [resolve('bin/specdesk.js'), '-C', folder, ...PLAN])
  const pid = await vi.waitFor(() => Number(readText(folder, 'pid.txt')), 30_000)
  expect(specdesk(folder, PLAN).stderr).toContain('A step of this spec is running')
  first.kill('SIGINT')
  expect((await once(first, 'exit'))[0]).toBe(1)
  expect(() => process.kill(pid, 0)).toThrow()
})
