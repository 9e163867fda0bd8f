import { expect, test } from 'vitest'
import { specdesk, specdeskJson } from '../fixtures/cli'
import { folderWith, readText, recordOf, writeFiles } from '../fixtures/folders'
import { repoWith } from '../fixtures/git'
import { ADD_GAP, ADD_TAX, CHECKS, PROJECT, SPEC, TASKS, TICK_ALL } from '../fixtures/proof'
import { scriptAsProvider } from '../fixtures/stand-in-agent'

const useAgent = (script) =>
  writeFiles(process.env.SPECDESK_HOME, { 'settings.json': scriptAsProvider(script) })

function implement(folder, script) {
  useAgent(script)
  specdesk(folder, ['run', '1', '--step', 'implement'])
}

const flagsOf = (folder) =>
  specdeskJson(folder, ['--trust', 'check', '1'])
    .filter(({ code }) => code.startsWith('PROOF-'))
    .map(({ severity, code, line }) => `${severity} ${code} ${line}`)

test('an agent that ticks without writing is caught, even where the file had uncommitted edits before', () => {
  const folder = repoWith(PROJECT)
  writeFiles(folder, { 'src/total.js': '// An earlier edit.\n' })
  implement(folder, `${TICK_ALL}; specdesk record --coverage-req FR-001 --tests tests/tax.test.js::adds`)
  expect(flagsOf(folder)).toEqual([
    'warning PROOF-TEST-MISSING 1',
    'warning PROOF-FILE-UNTOUCHED 5',
    'warning PROOF-FILE-MISSING 6',
  ])
})

test('an agent that does the work and commits it raises no flag, and verifies', () => {
  const folder = repoWith({ ...PROJECT, ...CHECKS })
  const cite = 'specdesk record --coverage-req FR-001 --tests total.test.js'
  implement(
    folder,
    `${ADD_TAX}; echo 30 > src/expiry.js; ${cite}; ${TICK_ALL}; git add -A; git commit -qm Work`,
  )
  expect(flagsOf(folder)).toEqual([])
  expect(specdesk(folder, ['verify', '1'])).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('1 of 1 check passed'),
  })
})

test('an agent that reports a check which fails is caught, and the latest real result stands', () => {
  const folder = repoWith({ ...PROJECT, ...CHECKS })
  implement(folder, `specdesk record --verified '{"what": "test", "result": "All pass"}'; ${TICK_ALL}`)
  expect(specdesk(folder, ['verify', '1'])).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('tax is missing'),
  })
  specdesk(folder, ['record', '1', '--verified', '{"what": "test", "exitCode": 0}'])
  expect(recordOf(folder, SPEC).verified).toMatchObject([
    { what: 'test', runner: 'specdesk', exitCode: 1, at: expect.any(String) },
  ])

  writeFiles(folder, { 'src/total.js': 'export const total = (net) => net * 1.2\n' })
  expect(specdesk(folder, ['verify', '1']).status).toBe(0)
  expect(recordOf(folder, SPEC).verified).toMatchObject([{ what: 'test', exitCode: 0 }])
})

test('with no checks, verify says that nothing was verified and suggests some; a slip in them is an error', () => {
  const folder = folderWith(PROJECT)
  const { status, stdout } = specdesk(folder, ['verify', '1'])
  expect(status).toBe(0)
  expect(stdout).toContain('nothing was verified')
  expect(stdout).toContain('{"checks":[{"name":"test","command":"npm test"}]}')

  writeFiles(folder, { '.specdesk/settings.json': { checks: ['npm test'] } })
  expect(specdesk(folder, ['verify', '1'])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('"checks" in'),
  })
})

test('Converge adds gaps as tasks or finds none, and leaves the status alone', () => {
  const ticked = PROJECT[TASKS].replaceAll('[ ]', '[x]')
  const folder = folderWith({
    ...PROJECT,
    [TASKS]: ticked,
    [`${SPEC}/.spec-context.json`]: { status: 'implemented' },
  })
  useAgent(`printf %s "$1" > prompt.txt; ${ADD_GAP}`)
  expect(specdesk(folder, ['converge', '1']).stdout).toContain('Added 1 gap')
  expect(readText(folder, 'prompt.txt')).toContain(`very end of ${TASKS}`)
  useAgent('echo Nothing is lacking')
  expect(specdesk(folder, ['converge', '1']).stdout).toContain('no gap beyond the open tasks')
  useAgent('exit 3')
  expect(specdesk(folder, ['converge', '1']).status).toBe(1)
  expect(recordOf(folder, SPEC)).toMatchObject({
    status: 'implemented',
    convergePasses: [{ added: ['T003'] }, { added: [] }],
  })
})
