import { spawnSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { damaged, objectFrom, runs, textFrom, unlessRefused } from '@tests/fixtures/fuzz'
import { REGISTRY } from '@tests/fixtures/living'
import { parseReply } from './acceptance/reply'
import { fits } from './living/glob'
import { readRegistry, withEntry } from './living/registry'
import { resolveLink } from './paths'
import { hooksOf } from './pipelines/hooks'
import { mergeConflicted } from './record/merge'
import { eventLine, readEvents } from './record/tasks'
import { OUTCOMES } from './red-check/outcome'
import { invocationOf, outcomeOfRun } from './red-check/runners'
import { parseReview, serializeReview } from './review/sign-off-file'
import { resolveSettings } from './settings/resolve'
import { SETTINGS } from './settings/schema'
import { proposalFrom } from './shape/proposal'
import { summarizeSettings } from './steering/settings-summary'
import { frontMatterFields } from './steering/yaml-fields'
import { parseGitConfig } from './trust/git-config'
import { definitionFromSetting } from './workflows/companion-settings'
import { parseDefinition } from './workflows/definition'
import { stepsOf } from './workflows/steps'
import { readYaml } from './yaml'

// What is not Markdown: configuration, records, paths, and what models and test runners answer.

const holds = (arbitrary, check, count = 300) =>
  fc.assert(
    fc.property(arbitrary, (value) => void check(value)),
    runs(count),
  )
const words = (text) => text.split(/\s+/)

test('a damaged registry is refused, or takes a new entry and keeps the rest', () =>
  holds(damaged(REGISTRY), (text) => {
    const before = unlessRefused(() => readRegistry(text, 'it'))
    if (!before) return
    const after = readRegistry(withEntry(text, { name: 'fresh', match: ['a/**'] }), 'it')
    expect(after.capabilities.slice(0, -1)).toEqual(before.capabilities ?? [])
  }))

test('a damaged workflow gives steps, or an error in words', () => {
  function check(read) {
    let definition
    try {
      definition = read()
    } catch (error) {
      return expect(error.constructor, error.message).toBe(Error)
    }
    expect(stepsOf(definition).steps).not.toEqual([])
  }
  holds(
    damaged(readFileSync('resources/workflows/kiro.yml', 'utf8')),
    (text) => check(() => parseDefinition(readYaml(text))),
    150,
  )
  const setting = objectFrom(words('name steps command file label commands checkpoints step trigger id'), [
    'plan',
  ])
  holds(setting, (value) => check(() => definitionFromSetting({ name: 'own', ...value })))
})

test('any hook files give hooks that have their words', () => {
  const hook = objectFrom(
    words('type run text ref command optional enabled priority prompt'),
    words('command prompt node skill').concat(false),
  )
  holds(fc.oneof(hook, fc.array(hook)), (hooks) => {
    const files = {
      companion: { commands: { plan: { hooks: { after: { end: hooks } } } } },
      extensions: { hooks: { after_plan: hooks } },
    }
    for (const planned of hooksOf({ name: 'plan' }, 'after', files, null).hooks)
      expect(Object.values(planned.hook)).toEqual([expect.stringMatching(/./)])
  })
})

test('any settings resolve to values of the schema', () =>
  holds(
    objectFrom([...Object.keys(SETTINGS), 'review', 'required', 'id', 'command'], ['Dark', 'claude']),
    (values) => {
      const { settings } = resolveSettings([{ source: 'it', owner: 'user', prefix: '', values }], true)
      for (const [key, { schema, fallback }] of Object.entries(SETTINGS))
        if (settings[key] !== fallback) expect(schema.safeParse(settings[key]).success).toBe(true)
    },
  ))

test("another tool's damaged settings and front matter are read as far as they go", () => {
  holds(
    damaged('{"hooks": {"Stop": [{"hooks": [{}]}]}, "mcpServers": {"docs": {"command": "x"}}}'),
    (text) => {
      for (const path of ['a.json', 'a.toml'])
        expect(summarizeSettings(path, text).keys).toBeInstanceOf(Array)
    },
  )
  holds(damaged('---\nname: tidy\npaths: ["a/**"]\n---\n# Tidy\n'), (text) =>
    expect(frontMatterFields(text)).toBeTypeOf('object'),
  )
})

test('every value that git finds in a damaged configuration is found without it', () => {
  const sample =
    '[core]\n\tpager = "less -R" # why\n[filter "a b"]\n\tclean = one \\\n two\n[alias] x = !y; z\n'
  holds(
    damaged(sample),
    (text) => {
      const git = spawnSync('git', ['config', '--file', '-', '--list', '--null'], {
        input: text,
        encoding: 'utf8',
      })
      const keys = git.stdout.split('\0').flatMap((setting) => /^(.+)\n./.exec(setting)?.[1] ?? [])
      const found = parseGitConfig(text.toWellFormed()).map(({ key }) => key.replace(/.*\./s, ''))
      if (git.status === 0)
        expect(found).toEqual(expect.arrayContaining(keys.map((key) => key.replace(/.*\./s, ''))))
    },
    100,
  )
})

test('a damaged review or conflict is refused, or is read whole', () => {
  const decision = { verdict: 'approved', line: 'It MUST add.', sha256: 'ab', at: 1 }
  holds(damaged(JSON.stringify({ requirements: { 'FR-001': decision } }, null, 2)), (text) => {
    const review = unlessRefused(() => parseReview(text, 'it'))
    if (review) expect(parseReview(serializeReview(review, text), 'it')).toEqual(review)
  })
  const conflict =
    '{\n<<<<<<< ours\n"a": [1],\n||||||| base\n=======\n"b": {"c": 2},\n>>>>>>> theirs\n"history": []\n}\n'
  holds(damaged(conflict), (text) =>
    expect(unlessRefused(() => mergeConflicted(text, 'it'))).toBeTypeOf('object'),
  )
})

test("a torn line of the workers' log costs no other line", () => {
  const line = (task) => eventLine({ task, by: 'ai', at: '2027-01-02T10:00:00Z', files: ['a.js'] })
  holds(damaged(line('T002')), (torn) => {
    const tasks = readEvents([line('T001'), torn, line('T003')].join('\n')).map(({ task }) => task)
    expect([tasks[0], tasks.at(-1)]).toEqual(['T001', 'T003'])
  })
})

test('any glob fits itself as a name, and no link leaves the folder', () =>
  holds(textFrom([...'a/./*?[](){}+^$|\\', '..', '**'], 12), (path) => {
    if (!path.includes('**')) expect(fits(path, path)).toBe(true)
    expect(resolveLink('specs/a/spec.md', path)?.split('/') ?? []).not.toContain('..')
  }))

test("a model's damaged answer is refused, or points only at what is there", () => {
  const shaped = {
    text: 'Keep carts for 30 days (at most).',
    assumptions: [{ words: '30 days (at most)', from: null }],
  }
  holds(damaged(`Here:\n${JSON.stringify(shaped)}`), (reply) => {
    const proposal = unlessRefused(() => proposalFrom('keep carts. Up to 5 each', reply))
    for (const [start, end] of proposal?.introduced.flatMap(({ spans }) => spans) ?? [])
      expect(proposal.text.slice(start, end)).toHaveLength(end - start)
  })
  const story = { id: 'US1', scenarios: [{ id: 'US1-1' }] }
  const tests = [{ path: 'a.test.js', content: '{}', argv: ['node'], scenarios: ['us1/ac1'] }]
  holds(damaged(`\`\`\`json\n${JSON.stringify({ tests })}\n\`\`\``), (answer) => {
    for (const { scenarios } of unlessRefused(() => parseReply(answer, story, false))?.tests ?? [])
      expect(['US1-1']).toEqual(expect.arrayContaining(scenarios))
  })
})

test.for(['vitest', 'jest', 'pytest', 'cargo test', 'go test', 'node --test'])(
  'whatever %s prints has an outcome',
  (command) => {
    const project = { read: () => null, owns: () => false }
    const { runner } = invocationOf(words(command), project, 'report')
    const keys =
      'testResults assertionResults status message failureMessages Action Test Output reason level code spans'
    const json = objectFrom(words(keys), words('failed fail output error compiler-message')).map(
      JSON.stringify,
    )
    const junit =
      '<testsuite><testcase name="a"><failure message="AssertionError">x</failure></testcase></testsuite>'
    const printed =
      "---- a stdout ----\nthread 'a' panicked at a.rs:1:\nerror[E0425]: cannot find `b`\n--- FAIL: A\n1 failed\n"
    const said = fc.oneof(json, damaged(junit), damaged(printed))
    holds(
      fc.record({ output: said, report: fc.option(said) }),
      (ran) =>
        expect(OUTCOMES).toContain(outcomeOfRun(runner, { ...ran, exitCode: 1 }, { path: 'a', project })),
      150,
    )
  },
)
