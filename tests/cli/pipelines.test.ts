import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { specdesk, specdeskJson } from '../fixtures/cli'
import { folderWith, readText, recordOf, writeFiles } from '../fixtures/folders'
import { gitIn, repoWith } from '../fixtures/git'
import { CART_PLAN, CART_SPEC } from '../fixtures/specs'
import { programsWith, scriptAsProvider, WRITE_PLAN } from '../fixtures/stand-in-agent'

const SPEC = 'specs/001-cart'
const CLEAR_SPEC = CART_SPEC.replace(/\[NEEDS.*/, '50 items.')
const BUILD = `echo built > cart.js; echo '- [x] T001 Build' > ${SPEC}/tasks.md`
const PLANNED = { [`${SPEC}/plan.md`]: CART_PLAN, [`${SPEC}/tasks.md`]: '- [ ] T001 Build\n' }
const SPECIFY = { name: 'specify', kind: 'author', file: 'spec.md' }
const PLAN = { name: 'plan', kind: 'author', file: 'plan.md' }
const TO_IMPLEMENT = [
  SPECIFY,
  PLAN,
  { name: 'tasks', kind: 'author', file: 'tasks.md' },
  { name: 'implement', kind: 'author' },
]

function project(script, { files = {}, settings = {}, nodes = undefined } = {}) {
  writeFiles(process.env.SPECDESK_HOME, { 'settings.json': { ...scriptAsProvider(script), ...settings } })
  return repoWith({
    [`${SPEC}/spec.md`]: CLEAR_SPEC,
    [`${SPEC}/.spec-context.json`]: { workflow: nodes ? 'own' : 'lean', status: 'specified', history: [] },
    ...(nodes && { '.specdesk/workflows/own.yml': { name: 'own', nodes } }),
    ...files,
  })
}

const run = (folder, ...args) => specdesk(folder, ['run', '001', ...args])
const waits = (words) => ({ status: 23, stderr: expect.stringContaining(words) })

test('plan-through stops for a question, then for sign-off, and then plans', () => {
  const folder = project(WRITE_PLAN, { files: { [`${SPEC}/spec.md`]: CART_SPEC } })
  expect(run(folder, '--through', 'plan')).toMatchObject(waits('1 open question first: how many items?'))
  writeFiles(folder, { [`${SPEC}/spec.md`]: CLEAR_SPEC })
  expect(run(folder, '--through', 'plan', '--grant', 'all')).toMatchObject(waits('not approved'))
  expect(existsSync(join(folder, SPEC, 'plan.md'))).toBe(false)
  specdeskJson(folder, ['--trust', 'review', 'approve', '001', 'FR-001', 'FR-002', 'FR-003'])
  expect(run(folder, '--resume').status).toBe(0)
  expect(recordOf(folder, SPEC).status).toBe('planned')
})

test('plan-through wants sign-off even when it starts beyond the gates', () => {
  expect(run(project(BUILD, { files: PLANNED }), '--through', 'implement')).toMatchObject(
    waits('not approved'),
  )
})

test('plan-through ends with Analyze in a workflow that has no such node', () => {
  const folder = project('echo "$SPECDESK_STEP"', { files: PLANNED })
  specdeskJson(folder, ['--trust', 'review', 'approve', '001', 'FR-001', 'FR-002', 'FR-003'])
  expect(specdeskJson(folder, ['run', '001', '--through', 'analyze'])).toMatchObject({
    state: 'done',
    answer: 'analyze',
  })
})

test('Auto waits for sign-off only where review is required', () => {
  const folder = project(BUILD, { files: PLANNED, settings: { 'review.required': true } })
  expect(run(folder, '--auto')).toMatchObject(waits('not approved'))
  const unreviewed = project(BUILD, { files: PLANNED })
  expect(run(unreviewed, '--auto')).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('Nothing was verified'),
  })
  expect(recordOf(unreviewed, SPEC).status).toBe('completed')
})

test('failing checks go back twice, then need a person, and the spec completes only once they pass', () => {
  const checks = [{ name: 'Tests', command: 'echo the cart is empty; test -f mended' }]
  const folder = project(`${BUILD}; echo "$1" >> prompts.txt`, { files: PLANNED, settings: { checks } })
  expect(run(folder, '--auto')).toMatchObject(waits('still fail after 2 tries'))
  expect(readText(folder, 'prompts.txt').match(/^the cart is empty/gm)).toHaveLength(2)
  expect(recordOf(folder, SPEC).status).toBe('implemented')
  writeFiles(folder, { mended: '' })
  expect(run(folder, '--resume').status).toBe(0)
  expect(recordOf(folder, SPEC).status).toBe('completed')
})

test('a spec that is sent back while Auto waits is implemented again', () => {
  const settings = { checks: [{ name: 'Tests', command: 'test -f mended' }] }
  const folder = project(BUILD, { files: PLANNED, settings })
  expect(run(folder, '--auto').status).toBe(23)
  writeFiles(folder, {
    ...PLANNED,
    mended: '',
    [`${SPEC}/.spec-context.json`]: { workflow: 'lean', status: 'planned', history: [] },
  })
  expect(run(folder, '--resume').status).toBe(0)
  expect(readText(folder, `${SPEC}/tasks.md`)).toContain('[x]')
})

test("a checkpoint in a worktree commits on the worktree's branch", () => {
  const folder = project(`echo '# Plan' > ${SPEC}/plan.md; echo Keep it simple. >> ${SPEC}/plan.md`, {
    nodes: [SPECIFY, PLAN, { name: 'commit', kind: 'control', action: 'commit', title: 'Plan it' }],
  })
  specdeskJson(folder, ['--trust', 'worktree', 'add', '001'])
  expect(run(folder, '--step', 'plan')).toMatchObject(waits('Commit these 2 files'))
  expect(run(folder, '--checkpoint', 'yes').status).toBe(0)
  expect(gitIn(folder, 'log', '--all', '--format=%s %D')).toMatch(/^Plan it specdesk\//m)
})

test('each hook runs once, though the step takes two tries', () => {
  const log = (word) => `echo ${word} >> log.txt`
  const script = `case "$1" in /speckit-audit*|*speckit-audit/SKILL*) ${log('audit')};; *) ${log('agent')}; test -f ready && ${WRITE_PLAN};; esac`
  const folder = project(script, {
    nodes: [SPECIFY, { ...PLAN, before: [{ run: log('before') }], after: [{ run: log('after') }] }],
    settings: { commandFormat: 'dash' },
    files: {
      '.specify/companion.yml': `commands:\n  plan:\n    hooks:\n      after:\n        handoff: { type: command, run: "${log('companion')}; false" }\n`,
      '.specify/extensions.yml':
        'hooks:\n  before_plan:\n    - { command: speckit.audit, optional: false }\n',
    },
  })
  expect(run(folder, '--step', 'plan').status).toBe(1)
  writeFiles(folder, { ready: '' })
  expect(run(folder, '--step', 'plan')).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('Hook after Plan failed'),
  })
  expect(readText(folder, 'log.txt')).toBe('before\naudit\nagent\nagent\nafter\ncompanion\n')
})

test("checkpoints ask first, commit only the run's files, and open a pull request", () => {
  const checkpoints = ['commit', 'pull-request'].map((action) => ({
    name: action,
    kind: 'control',
    action,
    title: 'Add a cart',
  }))
  const folder = project(`${BUILD}; echo agent >> mixed.txt; rm old.js`, {
    files: { ...PLANNED, 'old.js': 'old' },
    nodes: [...TO_IMPLEMENT, ...checkpoints],
  })
  gitIn(folder, 'switch', '-c', 'cart')
  const remote = folderWith()
  gitIn(remote, 'init', '-q', '--bare')
  gitIn(folder, 'remote', 'add', 'origin', remote)
  writeFiles(folder, { 'staged.txt': 'mine', 'mixed.txt': 'mine\n' })
  gitIn(folder, 'add', 'staged.txt')

  expect(run(folder, '--step', 'implement')).toMatchObject(waits('Commit these 4 files'))
  expect(gitIn(folder, 'log', '--format=%s')).toBe('Start\n')
  expect(run(folder, '--checkpoint', 'yes')).toMatchObject(waits('Push cart'))
  const committed = gitIn(folder, 'show', '--name-only', '--format=').trim().split('\n')
  expect(committed).toEqual(['cart.js', 'old.js', `${SPEC}/.spec-context.json`, `${SPEC}/tasks.md`])
  expect(gitIn(folder, 'status', '--short')).toBe('A  staged.txt\n?? mixed.txt\n')
  expect(gitIn(remote, 'branch')).toBe('')

  const PATH = `${programsWith({ gh: 'echo https://example.com/pull/1' })}:${process.env.PATH}`
  specdeskJson(folder, ['run', '001', '--checkpoint', 'yes'], { PATH })
  expect(gitIn(remote, 'log', '-1', '--format=%s', 'cart')).toBe('Add a cart\n')
  expect(recordOf(folder, SPEC).prUrl).toBe('https://example.com/pull/1')
})

test("a worker's own tick, or its line in the event log, is only a claim", () => {
  const tasks = `**Wave 1**\n\n${[1, 2, 3, 4].map((n) => `- [ ] T00${n} Add src/${n}.js\n`).join('')}`
  const event = '{"task":"T003","kind":"complete","at":"2026-01-01T00:00:00Z"}'
  const script = `mkdir -p src; case "$1" in
    *src/1.js*) echo one > src/1.js; specdesk record --task T001;;
    *src/2.js*) echo half > src/2.js;;
    *src/3.js*) echo '${event}' >> ${SPEC}/.spec-context.events.jsonl;;
    *src/4.js*) sed -i.bak 's/. . T004/[x] T004/' ${SPEC}/tasks.md;; esac`
  const folder = project(script, { files: { ...PLANNED, [`${SPEC}/tasks.md`]: tasks } })
  expect(run(folder, '--step', 'implement')).toMatchObject(
    waits('T002 is not ticked: its worker did not report it'),
  )
  specdeskJson(folder, ['record', '001', '--sync-tasks'])
  expect(readText(folder, `${SPEC}/tasks.md`)).toBe(tasks.replace('[ ]', '[x]'))
})

test('a worker gets the living requirements of its own files, and Auto folds the spec', () => {
  const requirement = (name) =>
    `### ${name}\n\nIt MUST hold.\n\n#### Scenario: Once\n\n- **WHEN** it runs\n- **THEN** it holds\n`
  const script = `task=$(echo "$1" | sed -n 's/^- T00\\(.\\).*/\\1/p'); mkdir -p part$task; echo "$1" > part$task/a.js; specdesk record --task T00$task`
  const folder = project(script, {
    files: {
      ...PLANNED,
      'living-specs.yml':
        "enabled: true\ncapabilities:\n  - name: till\n    match: ['part1/**']\n    spec: capabilities/till/spec.md\n",
      'capabilities/till/spec.md': `# Till\n\n## Requirements\n\n${requirement('Totals are exact')}`,
      [`${SPEC}/spec.md`]: `${CLEAR_SPEC}\n## ADDED Requirements\n<!-- capability: till -->\n\n${requirement('Carts are kept')}`,
      [`${SPEC}/tasks.md`]: [1, 2, 3, 4].map((n) => `- [ ] T00${n} [P] Add part${n}/a.js\n`).join(''),
    },
  })
  expect(run(folder, '--auto')).toMatchObject({ status: 0, stdout: expect.stringContaining('Folded into') })
  expect(readText(folder, 'part1/a.js')).toContain('Totals are exact')
  expect(readText(folder, 'part2/a.js')).not.toContain('Totals are exact')
  expect(readText(folder, 'capabilities/till/spec.md')).toContain('Carts are kept')
})

test('a wide plan gets a reader for each area, and a writer for each document that it links to', () => {
  const script = `case $SPECDESK_STEP in
    read) echo "Report: $(echo "$1" | head -1)";;
    plan) echo "$1" > prompt.txt; printf '# Plan\\n\\nSee the [data model](data-model.md).\\n' > ${SPEC}/plan.md;;
    write) echo '# Data' > ${SPEC}/data-model.md;; esac`
  const folder = project(script, { files: { 'api/a.js': '', 'web/b.js': '', 'db/c.sql': '' } })
  specdeskJson(folder, ['record', '001', '--area', 'api', '--area', 'web', '--area', 'db'])
  expect(run(folder, '--step', 'plan').status).toBe(0)
  expect(readText(folder, 'prompt.txt').match(/(?<=^Report: .* in )\w+/gm)).toEqual(['api', 'web', 'db'])
  expect(readText(folder, `${SPEC}/data-model.md`)).toBe('# Data\n')
})

test('an agent cannot get past the checks by taking them out of the settings', () => {
  const files = { ...PLANNED, '.specdesk/settings.json': { checks: [{ name: 'Tests', command: 'false' }] } }
  const folder = project(`${BUILD}; echo '{}' > .specdesk/settings.json`, { files })
  expect(run(folder, '--auto')).toMatchObject(waits('The checks still fail'))
})
