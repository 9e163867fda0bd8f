import { linesOf } from '../documents/lines'
import { textOf } from '../record/stored'
import { jsonOf } from './report'
import type { Runner } from './runner'

const MISSING_PACKAGE = /(?:provides package|providing package|cannot find package|: package) "?([^\s;:"]+)/
const MISSING_NAME =
  /undefined: |has no field or method|unknown field|not declared by package|no non-test Go files/
/** The compiler says the same of these when a test forgets to import them. */
const STANDARD =
  /undefined: (?:bytes|context|errors|fmt|io|json|math|os|reflect|slices|sort|strconv|strings|testing|time)$/
const COMPILER_ERROR = /^\S+\.go:\d+:\d+: |no non-test Go files/

/** Before Go 1.24 the compiler's errors come as plain lines between the events. */
const readable = (output: string): string =>
  linesOf(output)
    .map((line) => (line.startsWith('{') ? (textOf(jsonOf(line).Output) ?? '') : `${line}\n`))
    .join('')

export const go: Runner = {
  name: 'go test',
  command: /(?:^|[\s/])go\stest(?:\s|$)/,
  usage: ({ read }) =>
    read('go.mod') === null
      ? null
      : {
          path: 'cart/example_test.go',
          argv: ['go', 'test', './cart', '-run', '^TestExample$'],
          advice: 'Put the file in the package that it tests, and name only its own tests after -run.',
        },
  reporting: () => ({ flags: ['-json', '-count=1'] }),
  read({ output }) {
    const printed = new Map<string, string>()
    const ended = { pass: [] as string[], fail: [] as string[] }
    for (const line of linesOf(output).filter((line) => line.startsWith('{'))) {
      const { Action, Package, Test, Output } = jsonOf(line)
      if (!Test) continue
      const key = `${textOf(Package)} ${textOf(Test)?.split('/')[0]}`
      printed.set(key, (printed.get(key) ?? '') + (textOf(Output) ?? ''))
      if (Action === 'pass' || Action === 'fail') ended[Action].push(key)
    }
    return {
      passed: ended.pass.length,
      failures: ended.fail.map((key) => printed.get(key) ?? ''),
      loadErrors: linesOf(readable(output)).filter(
        (line) => COMPILER_ERROR.test(line) && !line.endsWith('too many errors'),
      ),
    }
  },
  kindOf(error, { project }) {
    if (error.includes('--- FAIL')) return /^panic: /m.test(error) ? null : 'assertion'
    const missing = MISSING_PACKAGE.exec(error)?.[1]
    const own = /^module\s+(\S+)/m.exec(project.read('go.mod') ?? '')?.[1]
    if (missing) return missing.startsWith(`${own}/`) ? 'absent' : 'collection_error'
    return MISSING_NAME.test(error) && !STANDARD.test(error) ? 'absent' : 'build_error'
  },
  readable,
}
