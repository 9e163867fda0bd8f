import { spawnSync } from 'node:child_process'
import { resolve } from 'node:path'
import which from 'which'
import { expect, test } from 'vitest'
import { specdesk, specdeskJson } from '../fixtures/cli'
import { folderWith, readText, stateOf, writeFiles } from '../fixtures/folders'
import { repoWith } from '../fixtures/git'

const add = (folder, id) => specdesk(folder, ['--trust', 'speckit', 'add', id, '--yes'])
const states = (folder) => specdeskJson(folder, ['speckit', 'list']).addons

test('an add-on says what it would change, and changes nothing unasked', () => {
  const folder = folderWith({ '.specify/init-options.json': {} })
  const before = stateOf(folder)
  const asked = specdesk(folder, ['--trust', 'speckit', 'add', 'lean'])
  expect(asked).toMatchObject({
    status: 23,
    stderr: expect.stringMatching(/commands\/resume\.md[^]*specify extension add --dev/),
  })
  expect(specdesk(folder, ['speckit', 'init']).stderr).toContain('specify init --here')
  expect(specdesk(folder, ['speckit', 'add', 'workflow-step', '--yes']).stderr).toContain('not trusted')
  expect(stateOf(folder)).toEqual(before)
})

test('updating the workflow step keeps an edited sample', () => {
  const folder = folderWith({ '.specify/init-options.json': {} })
  add(folder, 'workflow-step')
  writeFiles(folder, {
    '.specify/workflows/specdesk/workflow.yml': 'mine',
    '.specify/workflows/steps/specdesk/__init__.py': 'old',
  })
  expect(states(folder)['workflow-step']).toBe('outdated')
  add(folder, 'workflow-step')
  expect(states(folder)['workflow-step']).toBe('installed')
  expect(readText(folder, '.specify/workflows/specdesk/workflow.yml')).toBe('mine')
})

test.skipIf(!which.sync('specify', { nothrow: true }))(
  'real Spec Kit, where `specify` is on the PATH, takes every add-on and pauses on exit 23',
  () => {
    const folder = repoWith()
    const specify = (...args) => spawnSync('specify', args, { cwd: folder, encoding: 'utf8' }).stdout
    specify('init', '--here', '--force', '--integration', 'claude', '--script', 'sh', '--ignore-agent-tools')
    for (const id of Object.keys(states(folder))) expect(add(folder, id).stderr).toBe('')
    writeFiles(folder, {
      '.specify/presets/specdesk-tasks/preset.yml': `${readText(folder, '.specify/presets/specdesk-tasks/preset.yml')}# old\n`,
      '.specify/extensions/lean/commands/plan.md': 'old',
    })
    for (const id of ['tasks', 'lean']) expect(add(folder, id).stderr).toBe('')
    expect(Object.values(states(folder))).toEqual(Array(4).fill('installed'))
    expect(readText(folder, '.specify/extensions.yml')).toContain('speckit.specdesk.after-plan')
    expect(readText(folder, '.claude/skills/speckit-lean-plan/SKILL.md')).toContain('FEATURE_DIR/plan.md')
    expect(readText(folder, '.claude/skills/speckit-lean-specify/SKILL.md')).not.toContain('{{')
    expect(specify('preset', 'resolve', 'tasks-template')).toContain('specdesk-tasks')

    const args = [resolve('bin/specdesk.js'), '--trust', 'commit', '1']
    writeFiles(folder, {
      'specs/001-cart/spec.md': '# Cart\n',
      'ask.yml': {
        schema_version: '1.0',
        workflow: { id: 'ask', name: 'Ask', version: '1.0.0' },
        steps: [{ id: 'commit', type: 'specdesk', executable: 'node', args }],
      },
    })
    const paused = JSON.parse(specify('workflow', 'run', 'ask.yml', '--json'))
    expect(paused.status).toBe('paused')
    specdeskJson(folder, ['--trust', 'commit', '1', '--yes'])
    expect(JSON.parse(specify('workflow', 'resume', paused.run_id, '--json')).status).toBe('completed')
  },
  180_000,
)
