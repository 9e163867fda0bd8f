import { Option, type Command } from 'commander'
import { LAYOUTS, type Layout } from '@core/living/capability'
import { isRefused, type DriftReport, type LivingList } from '@core/living/reports'
import { plural } from '@core/words'
import { areas, type Areas } from '../../operations'
import { answer } from '../answer'
import { foldInWords } from '../fold-words'
import { SPEC_NAMES } from '../help'
import { table } from '../output'

type Result<Name extends keyof Areas['living']> = Awaited<ReturnType<Areas['living'][Name]>>

export default function addLivingCommands(program: Command): void {
  const living = program
    .command('living')
    .description('work with living specs: one lasting spec for each capability')

  living
    .command('list')
    .description('list the capabilities, and the living specs that no registry names')
    .action((_options, command: Command) =>
      answer(
        command,
        async (workspace) => {
          const { list, orphans } = await areas.living()
          const found = await list(workspace, {})
          if (found.state === 'unreadable') process.exitCode = 1
          return { ...found, orphans: (await orphans(workspace, {})).map(({ spec }) => spec) }
        },
        listInWords,
      ),
    )

  living
    .command('load')
    .description('print the requirements that govern some files')
    .argument('[files...]')
    .option('--spec <spec>', 'record them as loaded by this spec; with no files, print what it loaded')
    .action((files: string[], { spec }: { spec?: string }, command: Command) =>
      answer(
        command,
        async (workspace) => (await areas.living()).load(workspace, { files, spec }),
        loadedInWords,
      ),
    )

  living
    .command('drift')
    .description('list the files that changed since their living spec did')
    .argument('[capability]')
    .option('--committed', 'leave out changes that are not committed')
    .action((capability: string | undefined, options: { committed?: boolean }, command: Command) =>
      answer(
        command,
        async (workspace) => (await areas.living()).drift(workspace, { capability, ...options }),
        driftInWords,
      ),
    )

  living
    .command('coverage')
    .description('show which requirements are mapped to tests that exist')
    .argument('[capability]')
    .action((capability: string | undefined, _options, command: Command) =>
      answer(
        command,
        async (workspace) => (await areas.living()).coverage(workspace, { capability }),
        coverageInWords,
      ),
    )

  living
    .command('move')
    .description('move a living spec, its tiers and its registry entry')
    .argument('<capability>')
    .addOption(
      new Option('--to <layout>', 'under capabilities/, or beside its code')
        .choices(LAYOUTS)
        .makeOptionMandatory(),
    )
    .option('--spec <path>', 'the new path, if not the usual one')
    .action((capability: string, options: { to: Layout; spec?: string }, command: Command) =>
      answer(
        command,
        async (workspace) => (await areas.living()).move(workspace, { capability, ...options }),
        ({ name, from, to }) => (from === to ? `${name} is at ${to} already.` : `Moved ${from} to ${to}.`),
      ),
    )

  living
    .command('fold')
    .description("merge a spec's deltas into the living specs, and archive an OpenSpec change")
    .argument('<spec>', SPEC_NAMES)
    .option('--dry-run', 'show the changes and write nothing')
    .option('--force', 'overwrite a requirement that changed since its delta was written')
    .action((spec: string, options: { dryRun?: boolean; force?: boolean }, command: Command) =>
      answer(
        command,
        async (workspace) => {
          const report = await (await areas.living()).fold(workspace, { spec, ...options })
          if (isRefused(report)) process.exitCode = 1
          return {
            ...report,
            diff: options.dryRun ? (await import('../fold-diff')).diffOf(report) : undefined,
          }
        },
        (report) => [foldInWords(report), report.diff].filter(Boolean).join('\n\n'),
      ),
    )

  living
    .command('unfold')
    .description("undo a spec's last fold")
    .argument('<spec>', SPEC_NAMES)
    .action((spec: string, _options, command: Command) =>
      answer(
        command,
        async (workspace) => (await areas.living()).unfold(workspace, { spec }),
        (undone) => `Undid the fold of ${undone.spec}.`,
      ),
    )
}

function listInWords({ state, capabilities, problems, orphans }: LivingList & { orphans: string[] }): string {
  const rows = capabilities.map(({ name, exists, requirements, coverage, spec, problem }) => [
    name,
    exists ? plural(requirements, 'requirement') : 'not created',
    coverage ? `${coverage.covered} of ${coverage.total} covered` : '',
    problem ?? spec,
  ])
  const none =
    state === 'off'
      ? 'Living specs are turned off in living-specs.yml.'
      : 'No living specs. Set them up in the Living view of the app.'
  return [
    table(rows) || (state === 'unreadable' ? [] : none),
    orphans.map((path) => `Not registered: ${path}`),
    problems,
  ]
    .flat()
    .join('\n')
}

const loadedInWords = (loaded: Result<'load'>): string =>
  loaded
    .flatMap(({ name, spec, requirements }) => [
      `## ${name} (${spec})`,
      ...requirements.map(({ text }) => text),
    ])
    .join('\n\n') || 'No living spec governs these files.'

function driftInWords({ capabilities, skipped }: DriftReport): string {
  const lines = capabilities.flatMap(({ name, commit, drifted }) => [
    drifted.length === 0
      ? `${name}: in sync`
      : `${name}: ${plural(drifted.length, 'file')} changed since ${commit}`,
    ...drifted.map(({ file, feature }) => `  ${file}  (${feature ?? 'no feature covers it'})`),
  ])
  return (
    [...lines, ...skipped.map(({ name, reason }) => `${name}: skipped. ${reason}`)].join('\n') ||
    'No living specs.'
  )
}

const coverageInWords = (all: Result<'coverage'>): string =>
  all
    .flatMap(({ name, coverage, hasCoverage, covered, total, requirements }) => [
      `${name}: ${covered} of ${total} covered${hasCoverage ? '' : ` (there is no ${coverage})`}`,
      ...(hasCoverage ? requirements : []).map(({ id, covered: isCovered, tests }) => {
        const named = tests.map(({ reference, exists }) => (exists ? reference : `${reference} (missing)`))
        return `  ${isCovered ? '✓' : '✗'} ${id}  ${named.join(', ')}`.trimEnd()
      }),
    ])
    .join('\n') || 'No living specs.'
