import type { Command } from 'commander'
import type { Oddity } from '@core/record/diagnosis'
import { areas } from '../../operations'
import { answer } from '../answer'
import { SPEC_NAMES } from '../help'

export default function addDoctorCommands(program: Command): void {
  program
    .command('doctor')
    .description("explain what is odd about the workspace, or about one spec's record")
    .argument('[spec]', SPEC_NAMES)
    .option('--fix', 'bring stale records up to their files')
    .action((spec: string | undefined, { fix }: { fix?: boolean }, command: Command) =>
      answer(
        command,
        async (workspace) => {
          const found = await (await areas.doctor()).examine(workspace, { spec, fix })
          if (found.some(({ severity }) => severity === 'error')) process.exitCode = 1
          return found
        },
        inWords,
      ),
    )

  const driver = program.command('merge-driver').description('let git merge run records without conflicts')
  driver
    .command('install')
    .description('have git merge run records without conflicts, in this clone')
    .action((_options, command: Command) =>
      answer(
        command,
        async (workspace) => {
          await (await areas.doctor()).installMergeDriver(workspace, {})
          return { installed: true }
        },
        () => 'Git now merges run records by their content in this clone.',
      ),
    )
  driver
    .command('run')
    .description('merge three versions of a record into the second, as git asks')
    .arguments('<base> <ours> <theirs>')
    .action((base: string, ours: string, theirs: string, _options, command: Command) =>
      answer(
        command,
        async (workspace) => (await areas.doctor()).mergeFiles(workspace, { base, ours, theirs }),
        () => 'Merged a run record.',
      ),
    )
}

function inWords(found: Oddity[]): string {
  const lines = found.flatMap(({ path, severity, message }, index) => [
    ...(path === found[index - 1]?.path ? [] : [path === '.' ? 'This folder' : path]),
    `  ${severity}: ${message}`,
  ])
  if (found.some(({ fixable }) => fixable))
    lines.push('', 'Add --fix to bring stale records up to their files.')
  return lines.join('\n') || 'Nothing is odd.'
}
