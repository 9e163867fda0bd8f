import type { Command } from 'commander'
import { STATUS_LABELS } from '@core/record/status'
import type { Spec, SpecSummary } from '@core/specs/spec'
import { areas } from '../../operations'
import { answer, currentSpec } from '../answer'
import { SPEC_NAMES } from '../help'
import { printable, table } from '../output'

export default function addSpecCommands(program: Command): void {
  program
    .command('list')
    .description('list the specs with their status and tasks')
    .action((_options, command: Command) =>
      answer(
        command,
        async (workspace) => {
          workspace.events.on('workspace.problem', (problem) =>
            console.error(`specdesk: ${printable(problem)}`),
          )
          return (await areas.specs()).list(workspace, {})
        },
        listInWords,
      ),
    )

  program
    .command('show')
    .description("show a spec's status, next step, requirements and open questions")
    .argument('[spec]', `${SPEC_NAMES}; with none, the current feature`)
    .action((spec: string | undefined, _options, command: Command) =>
      answer(
        command,
        async (workspace) =>
          (await areas.specs()).show(workspace, { spec: spec ?? (await currentSpec(command)) }),
        specInWords,
      ),
    )
}

const statusOf = ({ status, fromFiles }: SpecSummary) =>
  STATUS_LABELS[status] + (fromFiles ? ' (from files)' : '')

const tasksOf = ({ tasks }: SpecSummary) => (tasks.total === 0 ? '' : `${tasks.done} of ${tasks.total}`)

function listInWords(specs: SpecSummary[]): string {
  if (specs.length === 0) return 'This folder has no specs. Open it in the app to write the first.'
  const rows = table(specs.map((spec) => [spec.path, statusOf(spec), tasksOf(spec), spec.title]))
  return [rows, ...specs.flatMap(({ problems }) => problems)].join('\n')
}

function specInWords(spec: Spec): string {
  const facts = table([
    ['Path', spec.path],
    ['Status', statusOf(spec)],
    ['Tasks', tasksOf(spec) || 'none recognised'],
    ['Next', spec.next ?? 'nothing'],
  ])
  const section = (title: string, items: { id: string; text: string }[]) =>
    items.length === 0 ? [] : [`${title}\n${table(items.map(({ id, text }) => [id, text]))}`]
  return [
    `${spec.title}\n${facts}`,
    ...section('Requirements', spec.requirements),
    ...section('Open questions', spec.questions),
    ...spec.problems,
  ].join('\n\n')
}
