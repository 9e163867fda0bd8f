import type { Command } from 'commander'
import { collapseSpace } from '@core/documents/lines'
import type { SignOff, SpecReview } from '@core/review/sign-off'
import { STATE_LABELS } from '@core/review/sign-off-state'
import { areas, type Areas } from '../../operations'
import type { Workspace } from '../../workspace/workspace'
import { answer } from '../answer'
import { SPEC_NAMES } from '../help'
import { table } from '../output'

const via = 'terminal'

export default function addReviewCommands(program: Command): void {
  const review = program
    .command('review')
    .description("show and decide a spec's sign-off")
    .argument('<spec>', SPEC_NAMES)
    .action((spec: string, _options, command: Command) =>
      report(command, (area, workspace) => area.show(workspace, { spec })),
    )
  const subcommand = (name: string, description: string) =>
    review.command(name).description(description).argument('<spec>', SPEC_NAMES)

  subcommand('approve', 'approve requirements; with no ids, all that hold no open question')
    .argument('[ids...]')
    .action((spec: string, ids: string[], _options, command: Command) =>
      report(command, (area, workspace) => area.approve(workspace, { spec, ids, via })),
    )

  subcommand('clear', 'take decisions back; with no ids, all of them')
    .argument('[ids...]')
    .action((spec: string, ids: string[], _options, command: Command) =>
      report(command, (area, workspace) => area.clear(workspace, { spec, ids })),
    )

  subcommand('request', 'ask for a change, which the next Refine sends')
    .argument('<id>')
    .argument('<text...>')
    .action((spec: string, id: string, words: string[], _options, command: Command) =>
      report(command, (area, workspace) => area.request(workspace, { spec, id, text: words.join(' '), via })),
    )

  subcommand('edit', 'reword a requirement, keeping its id')
    .argument('<id>')
    .argument('<text...>')
    .option('--approve', 'approve the new words too')
    .action((spec: string, id: string, words: string[], options: { approve?: boolean }, command: Command) =>
      report(command, (area, workspace) =>
        area.edit(workspace, { spec, id, text: words.join(' '), via, ...options }),
      ),
    )

  subcommand('answer', "put an answer in an open question's place")
    .argument('<id>', 'such as Q1')
    .argument('<text...>')
    .action((spec: string, id: string, words: string[], _options, command: Command) =>
      report(command, (area, workspace) => area.answer(workspace, { spec, id, text: words.join(' ') })),
    )

  subcommand('questions', 'list the open questions of all its documents').action(
    (spec: string, _options, command: Command) =>
      answer(
        command,
        async (workspace) => (await (await areas.review()).show(workspace, { spec })).questions,
        (questions) => questionsInWords(questions) || 'No open questions.',
      ),
  )
}

function report(
  command: Command,
  call: (area: Areas['review'], workspace: Workspace) => Promise<SpecReview>,
) {
  let questions: SpecReview['questions'] = []
  return answer(
    command,
    async (workspace) => {
      const { requirements, problem, ...rest } = await call(await areas.review(), workspace)
      questions = rest.questions
      if (problem) throw new Error(problem)
      return requirements
    },
    (requirements) => {
      const approved = requirements.filter(({ state }) => state === 'approved').length
      const parts = [
        table(requirements.flatMap(rowsOf)),
        questions.length > 0 && `Open questions\n${questionsInWords(questions)}`,
        requirements.length > 0
          ? `${approved} of ${requirements.length} approved.`
          : 'No requirements recognised.',
      ]
      return parts.filter(Boolean).join('\n\n')
    },
  )
}

function rowsOf({ id, text, state, decision, questions }: SignOff): string[][] {
  const label = state === 'approved' && decision?.by ? `Approved by ${decision.by}` : STATE_LABELS[state]
  const rows = [
    [id, questions.length > 0 && state === 'open' ? `Answer ${questions.join(', ')} first` : label, text],
  ]
  if (state === 'lapsed') rows.push(['', 'was', collapseSpace(decision?.line ?? '')])
  if (decision?.comment) rows.push(['', `${decision.by ?? 'Someone'} asked`, collapseSpace(decision.comment)])
  return rows
}

const questionsInWords = (questions: SpecReview['questions']) =>
  table(questions.map(({ id, file, line, text }) => [id, `${file}:${line}`, text]))
