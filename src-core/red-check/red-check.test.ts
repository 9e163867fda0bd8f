import fc from 'fast-check'
import { expect, test } from 'vitest'
import { pathProblem } from './admission'
import { readDraft, readReproduction } from './bug'
import { isRed } from './outcome'
import { invocationOf, outcomeOfRun, runnersOf } from './runners'

const projectOf = (files = {}) => ({ read: (path) => files[path] ?? null, owns: () => false })
const COMMANDS = ['vitest', 'npx jest', 'node --test', 'uv run pytest', 'cargo +nightly test', 'go test']

function outcomeOf(command, ran, files) {
  const project = projectOf(files)
  const { runner } = invocationOf(command.split(' '), project, 'report')
  const subject = { path: 'tests/a.test.js', project }
  return outcomeOfRun(runner, { exitCode: 1, timedOut: false, output: '', report: null, ...ran }, subject)
}

test.each([
  [{ 'package.json': '\uFEFF{"devDependencies":{"vitest":"5"}}' }, ['Vitest']],
  [{ 'package.json': '{"scripts":{"test":"jest --ci"}}' }, ['Jest']],
  [{ 'package.json': '{', 'Cargo.toml': '' }, ['cargo test', 'node:test']],
  [{ 'pyproject.toml': '', 'go.mod': '' }, ['pytest', 'go test']],
  [{}, []],
])('the runners of %j', (files, names) => {
  expect(runnersOf(projectOf(files).read).map(({ runner }) => runner)).toEqual(names)
})

test.each([
  [
    'node --test --test-reporter=tap',
    '# pass 0\n# fail 1\n  AssertionError [ERR_ASSERTION]: 0 == 5',
    'assertion',
  ],
  ['node --test --test-reporter=tap', "not ok 1\n  name: 'AssertionError'\n# pass 0\n# fail 1", 'assertion'],
  ['vitest', "Error: Cannot find package '@/tax' imported from tests/a.test.js", 'absent'],
  ['pytest', 'E       assert 0 == 5\n1 failed in 0.01s', 'assertion'],
  [
    'pytest',
    "ImportError while loading conftest\nE   ModuleNotFoundError: No module named 'x'",
    'collection_error',
  ],
  ['mocha', 'AssertionError: 0 == 5', 'unclassified'],
])('with no report, %s is read from what it printed: %j', (command, output, outcome) => {
  expect(outcomeOf(command, { output })).toBe(outcome)
})

test('a test script that was emptied is no pass', () => {
  const files = { 'package.json': '{"scripts":{"test":"true"}}' }
  expect(outcomeOf('npm test', { exitCode: 0 }, files)).toBe('no_tests')
})

test('output and reports that say nothing are neither red nor a pass', () => {
  const noise = fc.oneof(
    fc.string(),
    fc.json(),
    fc.constantFrom('<testsuites>', '<testsuite/>', '{"testResults":1}'),
  )
  fc.assert(
    fc.property(
      fc.constantFrom(...COMMANDS),
      noise,
      noise,
      fc.nat(2),
      (command, output, report, exitCode) => {
        const outcome = outcomeOf(command, { output, report, exitCode })
        return !isRed(outcome) && outcome !== 'passed'
      },
    ),
    { numRuns: 500 },
  )
})

test('only a plain path of a test file is admitted', () => {
  const good = [
    'src/cart.spec.tsx',
    'tests/cart.rs',
    'cart/cart_test.go',
    'test_cart.py',
    'tests/größe.test.js',
  ]
  const bad = [
    '/tests/a.js',
    'C:/tests/a.js',
    'tests\\a.test.js',
    'tests/../a.js',
    'tests/conftest.py',
    '.git/a.test.js',
  ]
  expect([...good, ...bad, 'src/latest.js'].filter((path) => !pathProblem(path))).toEqual(good)
})

test('a draft must be whole, and a reproduction that was never red is none', () => {
  const draft = { path: 'a.test.js', content: '', argv: ['node'] }
  expect(readDraft(`\uFEFF${JSON.stringify(draft)}\r\n`)).toEqual(draft)
  for (const text of ['', '[]', JSON.stringify({ ...draft, argv: 'node a.test.js' })])
    expect(readDraft(text)).toContain('must be a JSON object')
  expect(
    readReproduction({ reproduction: { ...draft, digest: 'a', before: { outcome: 'passed' } } }),
  ).toBeNull()
})
