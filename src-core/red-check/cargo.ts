import { countIn } from './report'
import type { Runner } from './runner'

/** rustc's codes for a name, a field, a method or a trait's implementation that does not exist. */
const MISSING_NAME =
  /^error\[E0(?:026|405|412|422|425|432|433|531|532|559|560|583|599|609)\]|^error: cannot find (?:derive )?macro/
const MISSING_CRATE =
  /(?:unlinked crate|undeclared crate or module|missing crate|can't find crate for) `(\w+)`|no external crate `(\w+)`/
/** What cargo says after the errors themselves, or of a file that is not there. */
const NO_ERROR = /^error: (?:could not compile|aborting due|test failed|no test target|\d+ targets? failed)/
/** Since Rust 1.73, and before. */
const PANICS = [
  /panicked at (?<place>.+):\d+:\d+:\n(?<message>.*)/,
  /panicked at '(?<message>.*)', (?<place>.+):\d+:\d+/,
]

export const cargo: Runner = {
  name: 'cargo test',
  command: /(?:^|[\s/])cargo\s(?:\+\S+\s)?test(?:\s|$)/,
  usage: ({ read }) =>
    read('Cargo.toml') === null
      ? null
      : {
          path: 'tests/example.rs',
          argv: ['cargo', 'test', '--test', 'example'],
          advice: 'Write an integration test, which uses the crate by its name.',
        },
  // Stable Rust writes no report.
  reporting: () => ({}),
  read({ output }) {
    const hasRun = /^test result: /m.test(output)
    const failures = output.split(/^(?=---- .+ stdout ----$)/m).slice(1)
    const messages = output.split(/^(?=error(?:\[\w+\])?: |warning: )/m)
    return {
      passed: countIn(output, /^test result: \w+\. (\d+) passed/gm),
      failures:
        failures.length === 0 && countIn(output, /^test result: .* (\d+) failed/gm) > 0 ? [output] : failures,
      loadErrors: hasRun ? [] : messages.filter((text) => text.startsWith('error') && !NO_ERROR.test(text)),
    }
  },
  kindOf(error, { path, project }) {
    if (error.startsWith('error')) {
      const [, crate, external] = MISSING_CRATE.exec(error) ?? []
      const name = crate ?? external
      // A package with no library yet is unknown to its own tests.
      const own = /^name\s*=\s*"(.+)"/m.exec(project.read('Cargo.toml') ?? '')?.[1]?.replaceAll('-', '_')
      if ((name && name !== own) || !/^ *--> /m.test(error)) return 'collection_error'
      return MISSING_NAME.test(error) ? 'absent' : 'build_error'
    }
    if (/^not (?:yet )?implemented/m.test(error)) return 'absent'
    if (/assertion.* failed|did not panic as expected|did not contain expected string/.test(error))
      return 'assertion'
    // An assertion with a message of its own prints only that. An `unwrap` or an `expect` ends in the error.
    const { place, message } = PANICS.map((panic) => panic.exec(error)?.groups).find(Boolean) ?? {}
    return place?.endsWith(path) && !/^called `|^index out of|: Os \{/.test(message ?? '')
      ? 'assertion'
      : null
  },
}
