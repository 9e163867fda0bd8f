import fc from 'fast-check'
import { expect, test } from 'vitest'
import { readFacts } from '../documents/parser'
import { faultOfClaim } from './claims'
import { hooksOf } from './hooks'
import { actionDuring } from './pipeline'
import { itineraryOf, sizingOf } from './route'
import { wavesOf } from './waves'

const tasksIn = (text) => readFacts(text).tasks
const line = (id, files, tags = '') =>
  `- [ ] T${id} ${tags} Do ${files.map((file) => `src/${file}.ts`).join(', ')}\n`
const drawn = (text) =>
  wavesOf(tasksIn(text)).map(({ inPlace, shares }) => {
    const lanes = shares.map(({ tasks }) => tasks.map(({ id }) => id).join('+')).join(' ')
    return inPlace ? `(${lanes})` : lanes
  })
const wave = (...files) => `\n**Wave 1**\n\n${files.map((own, index) => line(index + 1, [...own])).join('')}`
const story = (number, files) => `\n## User Story ${number}\n\n${line(number, [...files])}`

test.each([
  ['three tasks run in place', wave('a', 'b', 'c'), ['(T1+T2+T3)']],
  ['four are split', wave('a', 'b', 'c', 'd'), ['T1 T2 T3 T4']],
  ['six go to four workers', wave(...'abcdef'), ['T1+T5 T2+T6 T3 T4']],
  ['tasks that share a file stay together', wave('a', 'b', 'Ab', 'd'), ['T1+T2+T3 T4']],
  ['a task with no file keeps its wave in place', wave('a', 'b', 'c', ''), ['(T1+T2+T3+T4)']],
  [
    '[P] marks a wave',
    [...'abcd'].map((file, at) => line(at, [file], '[P]')).join('') + line(9, ['z']),
    ['T0 T1 T2 T3', '(T9)'],
  ],
  [
    'unmarked tasks are in sequence',
    [...'abcd'].map((file, at) => line(at, [file])).join(''),
    ['(T0+T1+T2+T3)'],
  ],
  [
    'stories get a worker from five files up',
    story(1, 'abcde') + story(2, 'fghij') + story(3, 'klmn'),
    ['T1 T2', '(T3)'],
  ],
  ['stories that share a file take turns', story(1, 'abcde') + story(2, 'efghi'), ['T1', 'T2']],
])('%s', (_case, text, expected) => expect(drawn(text)).toEqual(expected))

test('every task is in one share, and workers of a wave share no file', () => {
  const files = fc.uniqueArray(fc.constantFrom(...'abcdefghijklmnop'), { maxLength: 6 })
  const marks = [
    '',
    '',
    '',
    '',
    '\n**Wave 2**\n\n',
    '\n## Groundwork\n\n',
    '\n## User Story 1\n\n',
    '\n## User Story 2\n\n',
  ]
  const list = fc.array(fc.tuple(fc.constantFrom(...marks), files), { maxLength: 30, size: 'max' })
  const property = fc.property(list, (rows) => {
    const tasks = tasksIn(rows.map(([mark, own], id) => mark + line(id, own, '[P]')).join(''))
    const waves = wavesOf(tasks)
    const given = waves.flatMap(({ shares }) => shares.flatMap((share) => share.tasks))
    expect(given.toSorted((a, b) => a.line - b.line)).toEqual(tasks)
    for (const { shares } of waves) {
      const owned = shares.flatMap((share) => share.files)
      expect(new Set(owned).size).toBe(owned.length)
      expect(shares.length).toBeLessThanOrEqual(4)
    }
  })
  fc.assert(property, { seed: 7 })
})

test.each([
  [{ a: null }, { a: 'new' }, null],
  [{ a: 'old' }, { a: null }, null],
  [{ a: 'old' }, { a: 'old' }, 'a did not change'],
  [{ a: null, b: null }, { a: 'new', b: null }, 'b is not there'],
])('a claim on %j that left %j', (before, now, fault) =>
  expect(faultOfClaim(Object.keys(before), before, now)).toBe(fault),
)

test("a hook is the runner's unless the installed command runs it", () => {
  const node = { name: 'plan', kind: 'author', after: [{ run: 'own' }] }
  const files = {
    companion: {
      commands: { plan: { hooks: { after: { handoff: { type: 'command', run: 'companion' } } } } },
    },
    extensions: {
      hooks: {
        after_plan: [
          { command: 'late', optional: false },
          { command: 'early', optional: false, priority: 1 },
          { command: 'off', optional: false, enabled: false },
          { command: 'conditional', optional: false, condition: 'env.CI is set' },
          { command: 'speckit.companion.after-plan', optional: false },
          { command: 'offered', prompt: 'Commit?' },
        ],
      },
    },
  }
  const run = (sent) => hooksOf(node, 'after', files, sent).hooks.flatMap(({ hook }) => Object.values(hook))
  expect(run(null)).toEqual(['own', 'companion', 'early', 'late'])
  expect(run('speckit.plan')).toEqual(['own', 'companion'])
  expect(run('speckit.companion.plan')).toEqual(['own'])
  expect(hooksOf(node, 'after', files, null).notes).toEqual(['Optional after plan: /offered. Commit?'])
})

test('a step brings its checkpoint, but neither a review nor completion', () => {
  const nodes = [
    { name: 'specify', kind: 'author' },
    { name: 'review', kind: 'gate', waitsFor: 'review' },
    { name: 'tasks', kind: 'author' },
    { name: 'implement', kind: 'author' },
    { name: 'commit', kind: 'control', action: 'commit' },
    { name: 'done', kind: 'control', action: 'complete' },
  ]
  const names = (mode, target) => itineraryOf(nodes, mode, target).map(({ name }) => name)
  expect(names('step', 'specify')).toEqual(['specify'])
  expect(names('step', 'implement')).toEqual(['implement', 'commit'])
  expect(names('through', 'analyze')).toEqual(['specify', 'review', 'tasks', 'analyze'])
  expect(() => names('through', 'review')).toThrow('Its steps are specify, tasks, implement.')
})

test.each([
  ['simple', 0, 'abcde', 'small'],
  ['simple', 0, 'abcdef', 'normal'],
  ['simple', 1, 'a', 'unclear'],
  [null, 0, 'a', 'unclear'],
  ['oversized', 0, 'a', 'oversized'],
])('sized %s, with %i questions and the files %s, is %s', (size, openQuestions, files, expected) =>
  expect(sizingOf({ record: { size }, openQuestions }, tasksIn(line(1, [...files]))).size).toBe(expected),
)

test('with every task ticked, a run that needs a person is what the footer speaks of', () => {
  const next = {
    line: 'Next: confirm that it is done',
    forward: null,
    regenerate: null,
    closings: ['complete'],
  }
  const lineAt = (state) => actionDuring({ mode: 'step', state, checkpoint: null }, next, undefined).line
  expect([lineAt('needs-you'), lineAt('done')]).toEqual([
    'Every task is ticked, but the run needs you',
    next.line,
  ])
})
