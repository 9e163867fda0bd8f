import { spawnSync } from 'node:child_process'
import { join } from 'node:path'
import { folderWith, readText, writeFiles } from '../../fixtures/folders.ts'
import { gitIn, repoWith } from '../../fixtures/git.ts'
import { block, livingSpec, requirement } from '../../fixtures/living.ts'
import { APP } from '../app.ts'
import { folderNameOf, writer, writeSpecs } from '../workspaces.ts'
import { AGENT_SETTINGS } from './agent.ts'

const USUAL = {
  specs: 50,
  sourceFiles: 2000,
  changedFiles: 40,
  capabilities: 12,
  steeringDocuments: 8,
  commits: 4,
  stories: 3,
  requirements: 25,
  tasks: 50,
  comments: 20,
  entries: 100,
  floodLines: 10_000,
}

/** Each pair has what `grows` at one size and at ten times that. The rest is usual, unless it is `fixed`. */
const PAIRS = {
  project: { grows: USUAL },
  '5,000 specs': { grows: { specs: 500 } },
  '10,000 entries': { grows: { entries: 1000, tasks: 100 } },
  // Writing a story's tests copies the repository twice, so this one is small.
  '30 stories': {
    grows: { stories: 3, requirements: 25, tasks: 50 },
    fixed: { specs: 10, sourceFiles: 40, capabilities: 1 },
    prepare: ({ specdesk }) => specdesk(['tests', UNBUILT, 'write']),
  },
}

/** The spec that is being implemented. It has the comments, the long record and the diff. */
export const WORK = folderNameOf(1)
/** A spec with a delta for a living spec. */
export const DELTA = folderNameOf(2)
/** A spec with stories, none of whose tasks is begun. */
export const UNBUILT = folderNameOf(6)
/** Specs whose next step is Plan, one for each sample. */
export const UNPLANNED = [9000, 9001, 9002].map(folderNameOf)
export const DESCRIPTION = 'A member exports each invoice report with its refund history'

const NEEDS_PERSON = 23

export const times = (count, make) => Array.from({ length: count }, (_, index) => make(index))
export const idOf = (prefix, index) => `${prefix}${String(index + 1).padStart(3, '0')}`
const filesOf = (count, make) => Object.fromEntries(times(count, make))
const made = new Map()

/** Two repositories, the second ten times the first. They are made once, and the groups share them. */
export function projectPair(name) {
  const { grows, fixed, prepare } = PAIRS[name]
  function projectAt(by) {
    const grown = Object.fromEntries(Object.entries(grows).map(([key, count]) => [key, count * by]))
    const project = makeProject({ ...USUAL, ...fixed, ...grown })
    prepare?.(project)
    return project
  }
  if (!made.has(name)) made.set(name, [1, 10].map(projectAt))
  return made.get(name)
}

/** Straight into a pack, as in a clone. That also takes a fraction of the time. */
function commitFiles(folder, files, within = '.') {
  writeFiles(folder, files)
  gitIn(folder, '-c', 'core.bigFileThreshold=1', 'add', '--all', within)
  gitIn(folder, 'commit', '--quiet', '--untracked-files=no', '--message=Change')
}

function makeProject(size) {
  const text = writer(7)
  const folder = repoWith()
  // Git would otherwise pack in the background, during the samples.
  gitIn(folder, 'config', 'gc.auto', '0')
  // A fifth of the areas have no living spec, and are left to adopt.
  const areas = Math.ceil(size.capabilities * 1.25)
  const source = (index) =>
    `src/area-${index % areas}/part-${Math.floor(index / areas / 20)}/unit-${index}.ts`
  const code = (lines) => times(lines, (line) => `export const value${line} = '${text.words(6)}'\n`).join('')
  const edited = times(size.changedFiles, source)

  commitFiles(folder, {
    ...filesOf(size.sourceFiles, (index) => [source(index), code(index < size.changedFiles ? 120 : 3)]),
    ...livingSpecs(size, text),
    ...filesOf(size.steeringDocuments, (index) => [`.kiro/steering/rule-${index}.md`, text.plan('Rule')]),
    '.specify/memory/constitution.md': text.plan('Constitution'),
    '.specdesk/settings.json': { checks: [{ name: 'nothing', command: 'true' }] },
    'package.json': { type: 'module' },
    'src/total.js': 'export const total = (net) => net\n',
  })
  // After the code, or all of it would count as the work of the specs.
  commitFiles(writeSpecs(folder, size.specs), {
    [`${WORK}/spec.md`]: workSpec(size, text),
    [`${WORK}/tasks.md`]: workTasks(size, text, source),
    ...Object.fromEntries(UNPLANNED.map((spec) => [`${spec}/spec.md`, text.spec('Unplanned')])),
    [`${UNBUILT}/spec.md`]: unbuiltSpec(size, text),
    [`${UNBUILT}/tasks.md`]: text.tasks('Unbuilt', size.tasks, 0),
  })
  for (let index = 0; index < size.commits; index++) {
    const path = `${WORK}/spec.md`
    commitFiles(folder, { [path]: readText(folder, path).replace(' MUST ', ` MUST ${text.words(1)} `) }, WORK)
  }
  // One spec in ten has a delta.
  for (let number = 2; number <= size.specs; number += 10) {
    const path = `${folderNameOf(number)}/spec.md`
    const change = requirement('Rule 0', ['case'], `It MUST ${text.words(12)}.`)
    const delta = block('MODIFIED', `area-${(number - 2) % size.capabilities}`, change)
    writeFiles(folder, { [path]: `${readText(folder, path)}\n\n${delta}` })
  }
  commitFiles(folder, { [`${WORK}/.spec-context.json`]: workRecord(size, text, source, folder) }, 'specs')
  for (const path of edited) writeFiles(folder, { [path]: code(20) + readText(folder, path) })

  const data = folderWith({ 'settings.json': AGENT_SETTINGS })
  const { ELECTRON_RUN_AS_NODE, ...env } = { ...process.env, SPECDESK_HOME: data }
  function specdesk(args) {
    const options = { cwd: folder, env, maxBuffer: 2 ** 28 }
    const { status, stderr } = spawnSync('node', [join(APP, 'bin/specdesk.js'), ...args], options)
    if (status !== 0 && status !== NEEDS_PERSON) throw new Error(`It ended with ${status}. ${stderr}`)
  }
  specdesk(['trust'])
  return { folder, data, env, size, source, specdesk }
}

function livingSpecs({ capabilities }, { words }) {
  const entry = (index) => `  - name: area-${index}\n    match: ["src/area-${index}/**"]\n`
  const rules = () => times(15, (at) => requirement(`Rule ${at}`, ['case'], `It MUST ${words(20)}.`))
  return {
    'living-specs.yml': `enabled: true\ncapabilities:\n${times(capabilities, entry).join('')}`,
    ...filesOf(capabilities, (at) => [
      `capabilities/area-${at}/spec.md`,
      livingSpec(`Area ${at}`, ...rules()),
    ]),
    ...filesOf(capabilities, (at) => [`tests/area-${at}.test.ts`, `test('${words(4)}')\n`]),
    ...filesOf(capabilities, (at) => [
      `capabilities/area-${at}/spec.coverage.md`,
      times(10, (rule) => `- Rule ${rule} → tests/area-${at}.test.ts\n`).join(''),
    ]),
  }
}

const requirementsOf = ({ requirements }, { words }) =>
  `## Requirements\n\n${times(requirements, (at) => `- **${idOf('FR-', at)}**: System MUST ${words(18)}\n`).join('')}`

const workSpec = (size, text) => `# Feature Specification: Work in hand\n\n${requirementsOf(size, text)}`

function unbuiltSpec(size, text) {
  const { words } = text
  const scenario = () => `1. **Given** ${words(7)}, **When** ${words(6)}, **Then** ${words(8)}\n`
  const story = (at) =>
    `### User Story ${at + 1} - ${words(3)} (Priority: P1)\n\n${words(40)}\n\n${times(3, scenario).join('')}\n`
  return `# Feature Specification: Unbuilt\n\n${times(size.stories, story).join('')}${requirementsOf(size, text)}`
}

/** The last fifth are open. */
const workTasks = ({ tasks, requirements, changedFiles }, { words }, source) =>
  `# Tasks\n${times(tasks, (at) => {
    const phase = at % 10 === 0 ? `\n## Phase ${at / 10 + 1}: ${words(2)}\n\n` : ''
    const task = `${idOf('T', at)} Add ${words(10)} in \`${source(at % changedFiles)}\``
    return `${phase}- [${at < tasks * 0.8 ? 'x' : ' '}] ${task} (${idOf('FR-', at % requirements)})\n`
  }).join('')}`

function workRecord({ entries, tasks, comments, requirements, changedFiles }, { words }, source, folder) {
  // Half of the ticked tasks are logged, which leaves the rest to `--sync-tasks`.
  const logged = tasks * 0.4
  const entry = (index) => ({
    step: 'implement',
    substep: null,
    ...(index % 20 === 0 ? { kind: 'start' } : { kind: 'complete', task: idOf('T', index % logged) }),
    by: 'ai',
    at: new Date(Date.UTC(2026, 0, 1, 0, index)).toISOString(),
  })
  const lines = readText(folder, `${WORK}/spec.md`).split('\n')
  const comment = (index) => {
    const line = 5 + (index % requirements)
    const anchor = { heading: 'Requirements', blockText: lines[line - 1], line }
    return { id: `c${index}`, doc: 'spec', comment: words(12), status: 'pending', anchor }
  }
  return {
    workflow: 'speckit',
    currentStep: 'implement',
    status: 'implementing',
    intent: words(12),
    history: times(entries, entry),
    decisions: times(entries / 20, () => ({ decision: words(8), why: words(20) })),
    coverage: filesOf(requirements, (at) => [idOf('FR-', at), { tests: ['tests/area-0.test.ts'] }]),
    task_summaries: filesOf(logged, (at) => [
      idOf('T', at),
      { did: words(12), files: [source(at % changedFiles)] },
    ]),
    reviewComments: times(comments, comment),
  }
}
