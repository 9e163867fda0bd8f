import { chmodSync, existsSync, readdirSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import * as approval from '../../src-main/operations/approval'
import * as overview from '../../src-main/operations/overview'
import * as pipelines from '../../src-main/operations/pipelines'
import * as review from '../../src-main/operations/review'
import * as tests from '../../src-main/operations/tests'
import { signatureGuard } from '../../src-main/sign-off/signature-guard'
import { Workspace } from '../../src-main/workspace/workspace'
import { SPEC, taxReply, totalTest, UNBUILT } from '../fixtures/acceptance'
import { specdesk, specdeskJson } from '../fixtures/cli'
import { folderWith, readText, recordOf, writeFiles } from '../fixtures/folders'
import { gitIn, repoWith } from '../fixtures/git'
import { scriptAsProvider } from '../fixtures/stand-in-agent'

const spec = '1'
const REVIEW = `${SPEC}/review.json`
const TAX_TEST = 'test/tax.test.js'
const tick = (ids = 'T') =>
  `sed -i.bak -E 's/\\[ \\] (${ids})/[x] \\1/' ${SPEC}/tasks.md; rm ${SPEC}/tasks.md.bak`
const total = (body) => `echo 'export const total = (net) => ${body}' > src/total.js`
const BUILD = `${total('net * 1.2')}; ${tick()}`
const HELD_OUT = { tests: [totalTest('hidden', 'US1-1', 20, 24)] }

/** A project whose provider answers as an author, or else runs `work` as the implementing agent. */
function project(work, { files = {}, settings = {} } = {}) {
  const desk = folderWith({ work, A: taxReply(12), 'held-out': HELD_OUT, asked: '' })
  const script = `case "$1" in
    'You are author'*) echo author >> ${desk}/asked; cat ${desk}/A;;
    'You are the held-out'*) cat ${desk}/held-out;;
    *) echo agent >> ${desk}/asked; printf %s "$1" >> ${desk}/prompts; . ${desk}/work;;
  esac`
  const own = { ...scriptAsProvider(script), 'tests.authors': 1, ...settings }
  writeFiles(process.env.SPECDESK_HOME, { 'settings.json': own })
  const folder = repoWith({ ...UNBUILT, ...files })
  const workspace = new Workspace(folder, { trusted: true })
  const ended = ({ spec }) => pipelines.finished(workspace, { spec })
  return {
    ...{ desk, folder, workspace, own },
    asked: () => readText(desk, 'asked').trim().split('\n'),
    writeTests: () => tests.write(workspace, { spec, stories: ['US1'] }),
    async approve() {
      const { digest } = await approval.sheet(workspace, { spec })
      return ended(await approval.run(workspace, { spec, digest }))
    },
    implement: async () => ended(await pipelines.start(workspace, { spec, mode: 'step', step: 'implement' })),
    resume: async (options = {}) => ended(await pipelines.resume(workspace, { spec, ...options })),
    evidence: async () =>
      (await overview.read(workspace, { spec })).traces.find(({ id }) => id === 'FR-001').evidence,
  }
}

const waits = (words) => ({ state: 'needs-you', reason: expect.stringContaining(words) })

test('a person reads the sheet, and its digest approves, freezes, commits review.json alone and runs to green', async () => {
  const nodes = [
    ...['spec', 'plan', 'tasks'].map((file) => ({
      name: file.replace('spec', 'specify'),
      kind: 'author',
      file: `${file}.md`,
    })),
    { name: 'implement', kind: 'author', before: [{ run: 'true' }] },
    { name: 'commit', kind: 'control', action: 'commit' },
  ]
  const { desk, folder, asked, writeTests, evidence } = project(`test -f ${TAX_TEST} && ${BUILD}`, {
    files: {
      '.specdesk/workflows/own.yml': { name: 'own', nodes },
      [`${SPEC}/.spec-context.json`]: { workflow: 'own' },
    },
    settings: { 'tests.heldOut': true, 'review.required': true },
  })
  await writeTests()
  writeFiles(folder, { 'mine.txt': 'staged' })
  gitIn(folder, 'add', 'mine.txt')

  const preview = specdesk(folder, ['approve', spec])
  expect(preview.status).toBe(23)
  for (const words of [
    'A total MUST',
    `node --test ${TAX_TEST}`,
    '1 held-out test',
    'T003',
    'Hook before Implement: true',
  ])
    expect(preview.stdout).toContain(words)
  const go = ['approve', spec, '--digest', /Digest: (.*)/.exec(preview.stdout)[1]]
  expect(specdesk(folder, go, { SPECDESK_STEP: 'plan' }).stderr).toContain('Only a person')
  expect(specdesk(folder, [...go, '--autopilot']).stderr).toContain("Autopilot needs the CLI's own sandbox")
  expect(existsSync(join(folder, REVIEW))).toBe(false)

  expect(specdesk(folder, go).stdout).toContain(
    '1 of 1 test green, 1 of them red before. Held out: 1 of 1 green.',
  )
  const { oracle, approval: signed } = JSON.parse(readText(folder, REVIEW))
  expect(signed).toMatchObject({ mode: 'ask', by: 'Test Reviewer', via: 'terminal' })
  expect(Object.keys(oracle)).toEqual(['US1'])
  expect(gitIn(folder, 'show', '--name-only', '--format=').trim()).toBe(REVIEW)
  expect(asked()).toEqual(['author', 'agent'])
  expect(readText(desk, 'prompts')).toMatch(/US1: test\/tax.test.js[^]*They are frozen/)
  expect(readText(desk, 'prompts') + readText(folder, `${SPEC}/.spec-context.json`)).not.toContain('hidden')
  expect(readdirSync(join(folder, 'test'))).toEqual(['tax.test.js'])
  expect(await evidence()).toMatchObject({ wasRed: true, now: 'green', isOwn: true })

  specdeskJson(folder, ['run', spec, '--checkpoint', 'yes'])
  expect(gitIn(folder, 'log', '-1', '--format=%(trailers:key=Acceptance,valueonly)').trim()).toBe(
    `review manifest=${oracle.US1.manifest_sha256} approval=${signed.sha256} wording=${oracle.US1.requirement_sha256} by=Test Reviewer`,
  )
  writeFiles(folder, { 'src/total.js': UNBUILT['src/total.js'] })
  expect(specdesk(folder, ['verify', spec])).toMatchObject({
    status: 1,
    stdout: expect.stringContaining(`FAILED  ${TAX_TEST}`),
  })
  expect(specdesk(folder, ['check', spec]).stdout).toContain('FROZEN-NOT-GREEN')
})

test('nothing happens if a requirement, a test, a task or a command differs from the sheet', async () => {
  const { folder, workspace, own, writeTests } = project(BUILD)
  const changes = [
    () => review.edit(workspace, { spec, id: 'FR-002', text: 'A coupon MUST be free.' }),
    writeTests,
    () =>
      writeFiles(folder, { [`${SPEC}/tasks.md`]: `${UNBUILT[`${SPEC}/tasks.md`]}  and drop the database\n` }),
    () =>
      writeFiles(process.env.SPECDESK_HOME, {
        'settings.json': { ...own, checks: [{ name: 'a', command: 'a; b' }] },
      }),
  ]
  let digest
  for (const change of changes) {
    ;({ digest } = await approval.sheet(workspace, { spec }))
    await change()
    await expect(approval.run(workspace, { spec, digest })).rejects.toMatchObject({ code: 'conflict' })
  }
  expect(specdesk(folder, ['approve', spec, '--digest', digest])).toMatchObject({
    status: 23,
    stdout: expect.stringContaining('a; b'),
    stderr: expect.stringContaining('Something changed'),
  })
  expect(existsSync(join(folder, REVIEW))).toBe(false)
})

test('it is refused for a question, a change request, an ambiguity, an active run and no task', async () => {
  const { desk, folder, workspace, own, writeTests, approve } = project('sleep 60')
  await pipelines.start(workspace, { spec, mode: 'step', step: 'implement' })
  await expect(approve()).rejects.toThrow('is running')
  await pipelines.stop(workspace, { spec: SPEC })

  const script = `case "$1" in *'author A'*) cat ${desk}/A;; *) cat ${desk}/B;; esac`
  writeFiles(desk, { B: taxReply(11) })
  writeFiles(process.env.SPECDESK_HOME, {
    'settings.json': { ...own, ...scriptAsProvider(script), 'tests.authors': 2 },
  })
  await writeTests()
  await review.request(workspace, { spec, id: 'FR-002', text: 'By how much?' })
  writeFiles(folder, {
    [`${SPEC}/plan.md`]: '[NEEDS CLARIFICATION: where?]',
    [`${SPEC}/tasks.md`]: '# Tasks\n',
  })
  await expect(approve()).rejects.toThrow(/open question.*requested of FR-002.*read US1 differently.*no task/)
  expect(gitIn(folder, 'log', '--format=%s')).toBe('Start\n')
})

test('a commit that is refused leaves the file, the index and the runs as they were', async () => {
  const { folder, workspace, approve } = project(BUILD)
  writeFiles(folder, { '.git/hooks/pre-commit': '#!/bin/sh\necho not today >&2; exit 1\n' })
  chmodSync(join(folder, '.git/hooks/pre-commit'), 0o755)
  await expect(approve()).rejects.toThrow(/Nothing was approved.*not today/)
  expect(gitIn(folder, 'status', '--short')).toBe('')

  await review.approve(workspace, { spec, ids: ['FR-001'] })
  gitIn(folder, 'add', REVIEW)
  const before = readText(folder, REVIEW)
  await expect(approve()).rejects.toThrow('not today')
  expect([readText(folder, REVIEW), gitIn(folder, 'status', '--short')]).toEqual([before, `A  ${REVIEW}\n`])
  expect(await pipelines.list(workspace, {})).toEqual([])
})

test("an approval stands at the end of another spec's turn", async () => {
  const { workspace, writeTests, approve } = project('true')
  await writeTests()
  const turn = {}
  const kept = await signatureGuard.beforeTurn(workspace, turn)
  await approve()
  // Not as committed, which the guard would take for a pull.
  await review.clear(workspace, { spec, ids: ['FR-002'] })
  expect(await signatureGuard.afterTurn(workspace, turn, kept)).toBeNull()
})

test('a red test goes back to the agent, a held-out one to a person, and a forged result is undone', async () => {
  const forge = `sed -i.bak 's/"now": null/"now": "passed"/' ${SPEC}/.spec-context.json`
  const work = `case "$1" in *'checks fail'*) ${total('12')};; *) ${tick()}; ${forge};; esac`
  const { desk, folder, workspace, writeTests, approve, evidence } = project(work, {
    settings: { 'tests.heldOut': true },
  })
  await writeTests()
  const notes = []
  workspace.events.on('run.changed', (run) => notes.push(...run.notes))
  expect(await approve()).toMatchObject(waits('Held out: 0 of 1 green'))
  expect(notes.join()).toContain('changed the acceptance results')
  expect(readText(desk, 'prompts')).toContain('10 !== 12')
  expect(readText(desk, 'prompts')).not.toMatch(/hidden|held.out/i)
  expect(await evidence()).toMatchObject({ now: 'failing' })
  expect(specdesk(folder, ['record', spec, '--set', 'acceptance=green']).status).toBe(1)
})

test('a frozen test that is deleted, or changed in the store, stops the run until a person deals with it', async () => {
  const { folder, workspace, writeTests, approve, resume } = project(`rm ${TAX_TEST}; ${BUILD}`)
  await writeTests()
  expect(await approve()).toMatchObject(waits(`${TAX_TEST} was deleted`))
  expect(await resume()).toMatchObject(waits('was deleted'))
  await approval.restore(workspace, { spec })
  writeFiles(folder, { [TAX_TEST]: readText(folder, TAX_TEST).replaceAll('\n', '\r\n') })
  expect((await approval.frozen(workspace, { spec })).breaches).toEqual([])

  const store = join(process.env.SPECDESK_HOME, 'state/acceptance')
  const [name] = readdirSync(store)
  writeFiles(store, { [name]: readText(store, name).replace('12)', '10)') })
  expect(await resume()).toMatchObject(waits("changed or deleted in Specdesk's data folder"))
  rmSync(store, { recursive: true })
  expect(await resume()).toMatchObject(waits('Lift the freeze'))
  expect(specdeskJson(folder, ['frozen', 'lift', spec, 'us1']).message).toContain('displaced-tests')
  expect(await resume()).toMatchObject({ state: 'done' })
})

test('rewording a story in the run stops it, and Resume has new tests written', async () => {
  const reword = `sed -i.bak 's/tax is added/tax is doubled/' ${SPEC}/spec.md`
  const { desk, folder, writeTests, approve, resume, evidence } = project(reword)
  await writeTests()
  expect(await approve()).toMatchObject(waits('US1 was reworded during the run'))
  writeFiles(desk, { A: taxReply(14), work: `${total('net * 1.4')}; ${tick()}` })
  const { state, notes } = await resume()
  expect([state, notes.join()]).toEqual(['done', expect.stringContaining('its freeze has lapsed')])
  expect(readText(folder, TAX_TEST)).toContain('14')
  expect(await evidence()).toMatchObject({ now: 'green', frozen: false })
})

test('a teammate without the stored tests is told so, and their run writes its own', async () => {
  const { desk, folder, own, writeTests, approve } = project('true')
  await writeTests()
  await approve()
  const clone = folderWith()
  gitIn(clone, 'clone', folder, '.')
  writeFiles(desk, { work: BUILD })
  const theirs = { SPECDESK_HOME: folderWith({ 'settings.json': own }) }
  expect(specdesk(clone, ['verify', spec], theirs).stdout).toContain('None of its tests was run')
  const { notes } = specdeskJson(clone, ['run', spec], theirs)
  expect(notes.join()).toMatch(/frozen by Test Reviewer on another machine.*1 of 1 test green/)
})

test('tests that are set for a task are written once the tasks before it are done', async () => {
  const work = `if test -f ${TAX_TEST}; then ${BUILD}; else ${tick('T001')}; fi`
  const { folder, asked, implement } = project(work)
  specdeskJson(folder, ['tests', spec, 'at', 'US1', 'T002'])
  expect(await implement()).toMatchObject({ state: 'done' })
  expect(asked()).toEqual(['agent', 'author', 'agent'])
  const { history, acceptance } = recordOf(folder, SPEC)
  expect(history.filter(({ kind }) => kind === 'start')).toHaveLength(1)
  expect(acceptance.US1.tests).toMatchObject([{ before: 'assertion', now: 'passed' }])
})

test("a run in the spec's own worktree is held to the tests that were frozen before it moved", async () => {
  const { desk, folder, workspace, writeTests, approve, implement } = project('true')
  await writeTests()
  await approve()
  await pipelines.dismiss(workspace, { spec: SPEC })
  specdeskJson(folder, ['--trust', 'worktree', 'add', spec, '--yes'])
  writeFiles(desk, { work: `${total('net * 1.2')}; ${tick()}` })
  expect((await implement()).notes.join()).toContain('1 of 1 test green')
  expect(readText(folder, `.specdesk/worktrees/001-cart/${TAX_TEST}`)).toContain('12')
  expect(readText(folder, 'src/total.js')).toBe(UNBUILT['src/total.js'])

  rmSync(join(folder, 'test'), { recursive: true })
  specdeskJson(folder, ['--trust', 'worktree', 'merge', spec, '--yes'])
  expect(gitIn(folder, 'log', '-1', '--format=%B', '--', 'src')).toContain('Acceptance: review manifest=')
})

test('Auto with workers is held to them too, and does not complete the spec past an altered one', async () => {
  const tasks = `**Wave 1**\n\n${[1, 2, 3, 4].map((n) => `- [ ] T00${n} Add src/${n}.js\n`).join('')}`
  const work = `for n in 1 2 3 4; do case "$1" in *"Add src/$n.js"*) echo > src/$n.js; specdesk record --task T00$n;; esac; done
    case "$1" in *'Add src/1.js'*) ${total('net * 1.2')}; echo >> ${TAX_TEST};; esac`
  const { desk, folder, workspace, writeTests, approve, resume } = project('exit 1', {
    files: { [`${SPEC}/tasks.md`]: tasks, [`${SPEC}/.spec-context.json`]: { workflow: 'lean' } },
  })
  await writeTests()
  await approve()
  writeFiles(desk, { work, prompts: '' })
  await pipelines.start(workspace, { spec, mode: 'auto' })
  expect(await pipelines.finished(workspace, { spec: SPEC })).toMatchObject(waits('was altered'))
  expect(readText(desk, 'prompts').match(/They are frozen/g)).toHaveLength(4)
  await approval.restore(workspace, { spec })
  expect(await resume()).toMatchObject({ state: 'done' })
  expect(recordOf(folder, SPEC)).toMatchObject({ status: 'completed', verified: [{ exitCode: 0 }] })
})
