import { join, relative, sep } from 'node:path'
import { Option, type Command } from 'commander'
import { failsCheck, type Finding, type Severity } from '@core/checks/finding'
import { plural } from '@core/words'
import { areas } from '../../operations'
import { answer } from '../answer'
import { SPEC_NAMES } from '../help'
import { table } from '../output'

interface Options {
  strict?: boolean
  format: 'text' | 'github'
}

export default function addCheckCommands(program: Command): void {
  program
    .command('similar')
    .description('list the specs that may already hold a feature')
    .argument('<description...>')
    .action((words: string[], _options, command: Command) =>
      answer(
        command,
        async (workspace) => (await areas.checks()).similar(workspace, { description: words.join(' ') }),
        (matches) =>
          table(matches.map(({ score, spec, id, text }) => [score.toFixed(2), spec, id ?? '', text])) ||
          'No spec is close to that.',
      ),
    )

  program
    .command('check')
    .description('run the checks that need no model; exit 1 on an error')
    .argument('[spec]', `${SPEC_NAMES}; with none, the whole folder`)
    .option('--strict', 'fail on warnings too')
    .addOption(
      new Option('--format <format>', 'github prints annotations, and is the default in GitHub Actions')
        .choices(['text', 'github'])
        .default(process.env.GITHUB_ACTIONS === 'true' ? 'github' : 'text'),
    )
    .action((spec: string | undefined, { strict = false, format }: Options, command: Command) => {
      let root = ''
      return answer(
        command,
        async (workspace) => {
          root = workspace.root
          const findings = await (await areas.checks()).run(workspace, { spec })
          if (findings.some((finding) => failsCheck(finding, strict))) process.exitCode = 1
          return findings
        },
        (findings) =>
          [
            ...findings.map((one) => (format === 'github' ? annotation(one, root) : inWords(one))),
            tally(findings),
          ].join('\n'),
      )
    })
}

const inWords = ({ severity, code, path, line, message }: Finding) =>
  `${path}:${line}: ${severity} ${code}: ${message}`

function tally(findings: Finding[]): string {
  const count = (wanted: Severity) => findings.filter(({ severity }) => severity === wanted).length
  return `${plural(count('error'), 'error')}, ${plural(count('warning'), 'warning')}.`
}

/** A workflow command. GitHub wants the path from the top of the checkout, which may be above the folder. */
function annotation({ severity, code, path, line, message }: Finding, root: string): string {
  const escaped = (text: string, special: RegExp) => text.replace(special, encodeURIComponent)
  const file = relative(process.env.GITHUB_WORKSPACE || root, join(root, path)).replaceAll(sep, '/')
  const place = `file=${escaped(file, /[%\r\n:,]/g)},line=${line},title=${code}`
  return `::${severity === 'info' ? 'notice' : severity} ${place}::${escaped(message, /[%\r\n]/g)}`
}
