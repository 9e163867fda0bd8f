import picomatch from 'picomatch/posix'
import { isSlowGlob } from '../limits'
import { joinPath, nameOf, relativeTo } from '../paths'

/** A project's file by its path, or null. */
export type ReadFile = (path: string) => string | null

const TEST_FOLDER = /(?:^|\/)(?:tests?|__tests__)\//
const TEST_NAME = /(?:_test\.\w+|^test_.*\.py|\.(?:test|spec)\.(?!md$)\w+|Tests?\.(?:java|cs|kt)|_spec\.rb)$/

export const isTestPath = (path: string): boolean => TEST_FOLDER.test(path) || TEST_NAME.test(nameOf(path))

/** What tests lean on, which no runner should collect. */
const SUPPORT =
  /fixture|helper|util|setup|mock|stub|factor|support|common|conftest|config|harness|__init__|\.d\.ts$|(?:^|\/)(?:mod|index)\.\w+$/i

interface Runner {
  handles: RegExp
  /** The nearest folder above the test with one of these is the runner's root. */
  manifests: string[]
  /** Why a test, by its path from the root, would not run, and the way out. Null when it would, or when that cannot be told. */
  objection: (path: string, read: ReadFile, isPlanned: (path: string) => boolean) => string | null
}

const cargo: Runner = {
  handles: /\.rs$/,
  manifests: ['Cargo.toml'],
  objection(path, read, isPlanned) {
    const [, folder, name = ''] = /^tests\/(.+)\/([^/]+)\.rs$/.exec(path) ?? []
    if (!folder || (name === 'main' && !folder.includes('/')) || read('Cargo.toml')?.includes(path))
      return null
    const declarers = [`tests/${folder}/main.rs`, `tests/${folder}/mod.rs`, `tests/${folder}.rs`]
    const declares = (file: string) => isPlanned(file) || read(file)?.includes(name)
    return declarers.some(declares)
      ? null
      : `Cargo builds only tests/*.rs and tests/*/main.rs. Move it, or declare it in ${declarers[0]}.`
  },
}

const PYTEST_FILES = ['pytest.ini', 'pyproject.toml', 'setup.cfg', 'tox.ini']

const pytest: Runner = {
  handles: /\.py$/,
  manifests: PYTEST_FILES,
  objection(path, read) {
    const config = PYTEST_FILES.map(read).find(
      (text, index) => text !== null && (index === 0 || /^\[.*pytest/m.test(text)),
    )
    if (typeof config !== 'string') return null
    const option = (key: string) =>
      new RegExp(`^${key}\\s*=\\s*(\\[[^\\]]*\\]|.*(?:\\n[ \\t]+.*)*)`, 'm')
        .exec(config)?.[1]
        ?.match(/[^\s"',[\]]+/g)
    const names = option('python_files') ?? ['test_*.py', '*_test.py']
    if ([...names, ...(option('testpaths') ?? [])].some(isSlowGlob)) return null
    if (!picomatch(names)(nameOf(path))) return `pytest collects only ${names.join(', ')}. Rename it.`
    const folders = option('testpaths')?.map((folder) => folder.replace(/^\.\/?|\/$/g, ''))
    if (!folders || picomatch(folders.flatMap((folder) => [folder || '**', joinPath(folder, '**')]))(path))
      return null
    return `pytest looks only in ${folders.join(', ')}. Move it, or add its folder to testpaths.`
  },
}

const SCRIPT_TESTS = '**/*.{test,spec}.{,c,m}{j,t}s{,x}'
const SCRIPT_RUNNERS = [
  { name: 'vitest', configs: ['vitest.config', 'vite.config'], key: 'include', defaults: [SCRIPT_TESTS] },
  { name: 'jest', configs: ['jest.config'], key: 'testMatch', defaults: [SCRIPT_TESTS, '**/__tests__/**'] },
]
/** With one of these, a test that the unit runner passes over may well be run by the other. */
const SECOND_RUNNER = /playwright|cypress|mocha|wdio|karma|node --test|--config/

const script: Runner = {
  handles: /\.[cm]?[jt]sx?$/,
  manifests: ['package.json'],
  objection(path, read) {
    const manifest = read('package.json') ?? ''
    const [runner, another] = SCRIPT_RUNNERS.filter(({ name }) => manifest.includes(`"${name}"`))
    if (!runner || another) return null
    const files = runner.configs.flatMap((base) =>
      ['ts', 'js', 'mts', 'mjs', 'cjs', 'json'].map((type) => `${base}.${type}`),
    )
    const config = (files.map(read).find((text) => text !== null) ?? manifest).replace(
      /\b(?:coverage|optimizeDeps|deps)\s*:\s*\{[^}]*\}/g,
      '',
    )
    if (/testRegex|projects|\broot(?:Dir)?"?\s*:/.test(config)) return null
    const list = new RegExp(`\\b${runner.key}"?\\s*:\\s*(?:\\[((?:"[^"]*"|'[^']*'|[\\s,])*)\\])?`).exec(
      config,
    )
    // A configuration is code, which is not run here, so only a literal list is understood.
    if (list && !list[1]) return null
    const patterns = list?.[1]
      ?.match(/"[^"]+"|'[^']+'/g)
      ?.map((one) => one.slice(1, -1).replace(/^(?:<rootDir>|\.)\//, ''))
    if (patterns?.some(isSlowGlob) || picomatch(patterns ?? runner.defaults, { dot: true })(path)) return null
    if (SECOND_RUNNER.test(manifest) && TEST_NAME.test(nameOf(path))) return null
    return `${runner.name} runs only ${patterns?.join(', ') ?? '*.test.* and *.spec.* files'}. Rename or move it.`
  },
}

const go: Runner = {
  handles: /\.go$/,
  manifests: ['go.mod'],
  objection: (path) => (path.endsWith('_test.go') ? null : 'Go runs only *_test.go files. Rename it.'),
}

/** Why the project's runner would not pick up a test file, or null. `planned` holds every path that a task names. */
export function whyUncollected(path: string, read: ReadFile, planned: string[]): string | null {
  const runner = [cargo, pytest, script, go].find(({ handles }) => handles.test(path))
  // A bare name does not say where the file will be.
  if (!runner || !path.includes('/') || !isTestPath(path) || /[*{<[]/.test(path)) return null
  if (!TEST_NAME.test(nameOf(path)) && SUPPORT.test(path)) return null
  const folders = path.split('/').map((_name, depth, names) => names.slice(0, depth).join('/'))
  const root = folders.findLast((folder) =>
    runner.manifests.some((name) => read(joinPath(folder, name)) !== null),
  )
  if (root === undefined) return null
  return runner.objection(
    relativeTo(root, path),
    (file) => read(joinPath(root, file)),
    (file) => planned.includes(joinPath(root, file)),
  )
}
