import { nameOf } from '../paths'
import { countIn, junitCases, passesOf } from './report'
import type { Runner } from './runner'

const SIGNS = [
  'pyproject.toml',
  'pytest.ini',
  'setup.cfg',
  'setup.py',
  'tox.ini',
  'requirements.txt',
  'conftest.py',
]

/** pytest marks the error's own lines with an E, apart from the source that it quotes. */
const errorLines = (text: string) => [...text.matchAll(/^E +(.*)/gm)].map(([, line]) => line).join('\n')

export const pytest: Runner = {
  name: 'pytest',
  command: /(?:^|[\s/])py\.?test(?:\s|$)/,
  usage({ read }) {
    if (SIGNS.every((file) => read(file) === null)) return null
    const path = 'tests/test_example.py'
    return {
      path,
      argv: [...(read('uv.lock') === null ? ['python3', '-m'] : ['uv', 'run']), 'pytest', path],
      advice:
        'A new top-level module counts as yet to be written only if the spec names its file, or the test is named test_<module>.py.',
    }
  },
  reporting: (file) => ({ env: { PYTEST_ADDOPTS: `--junitxml="${file}"` } }),
  read({ report, output }) {
    const cases = junitCases(report)
    if (!cases) {
      const errors = [errorLines(output)].filter(Boolean)
      const hasFailed = countIn(output, /(\d+) failed/g) > 0
      const [failures, loadErrors] = hasFailed ? [errors, []] : [[], errors]
      return { passed: countIn(output, /(\d+) passed/g), failures, loadErrors }
    }
    const errors = cases.flatMap(({ errors }) => errors)
    const isOfLoading = ({ message }: { message: string }) =>
      /^collection failure|^failed on setup/.test(message)
    return {
      passed: passesOf(cases),
      failures: errors.filter((error) => !isOfLoading(error)).map(({ message }) => message),
      loadErrors: errors.filter(isOfLoading).map(({ body }) => errorLines(body)),
    }
  },
  kindOf(error, { path, project }) {
    if (/^(?:assert |AssertionError|Failed: (?!Timeout))/m.test(error)) return 'assertion'
    if (/^(?:Syntax|Indentation|Tab)Error/m.test(error)) return 'build_error'
    const module = /No module named '([^'.]+)/.exec(error)?.[1]
    if (module)
      return project.owns(module) || nameOf(path) === `test_${module}.py` ? 'absent' : 'collection_error'
    if (/cannot import name .*(?:site|dist)-packages/.test(error)) return 'collection_error'
    const isMissing =
      /cannot import name|^NotImplementedError|^AttributeError: (?!'NoneType').* has no attribute|unexpected keyword argument/m
    if (isMissing.test(error)) return 'absent'
    return error.startsWith('Failed: Timeout') ? 'timeout' : null
  },
}
