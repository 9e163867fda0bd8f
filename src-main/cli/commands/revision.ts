import type { Command } from 'commander'
import { Refusal } from '@core/refusal'
import { plural } from '@core/words'
import { areas } from '../../operations'
import { answer } from '../answer'
import { SPEC_NAMES } from '../help'
import { interruptibly } from '../interrupts'
import { printable } from '../output'

const SUBJECT = `${SPEC_NAMES}; or the path of a document that is in no spec`
const FILE = "only this document, relative to the spec's folder"

/** The wording of differences, which loads only for the commands that print one. */
const wording = () => import('../differences')

export default function addRevisionCommands(program: Command): void {
  program
    .command('refine')
    .description('have an agent revise the documents by the pending comments and change requests')
    .argument('<spec>', SUBJECT)
    .option('--file <file>', FILE)
    .action(async (spec: string, options: { file?: string }, command: Command) =>
      answer(
        command,
        async (workspace) => {
          const revisions = await areas.revisions()
          const { id } = await revisions.refine(workspace, { spec, ...options })
          const run = await interruptibly(workspace, async () =>
            (await areas.runs()).finished(workspace, { id }),
          )
          for (const note of run.notes) console.error(printable(note))
          if (run.state === 'done') return (await revisions.status(workspace, { spec })).revision
          throw new Refusal(
            run.state === 'needs-you' ? 'needs-person' : 'failed',
            run.reason ?? 'The revision did not finish.',
          )
        },
        (await wording()).revisionInWords,
      ),
    )

  const revision = program
    .command('revision')
    .description('show, keep or undo what Refine or Regenerate changed')
  const subcommand = (name: string, description: string, isDefault = false) =>
    revision.command(name, { isDefault }).description(description).argument('<spec>', SUBJECT)

  subcommand('show', 'show the open revision word by word', true).action(
    async (spec: string, _options, command: Command) =>
      answer(
        command,
        async (workspace) => (await (await areas.revisions()).status(workspace, { spec })).revision,
        (await wording()).revisionInWords,
      ),
  )
  subcommand('keep', 'accept it, and mark its comments applied').action(
    (spec: string, _options, command: Command) =>
      answer(
        command,
        async (workspace) => (await areas.revisions()).keep(workspace, { spec }),
        ({ applied }) => `Kept, with ${plural(applied, 'comment')} applied.`,
      ),
  )
  for (const [name, description] of [
    ['undo', 'restore the documents, and return its comments'],
    ['redo', 'bring back a revision that was undone'],
  ] as const) {
    subcommand(name, description).action((spec: string, _options, command: Command) =>
      answer(
        command,
        async (workspace) => (await areas.revisions())[name](workspace, { spec }),
        ({ files }) => `Restored ${files.join(', ')}.`,
      ),
    )
  }

  program
    .command('changes')
    .description('show what changed since you last reviewed')
    .argument('<spec>', SUBJECT)
    .option('--file <file>', FILE)
    .option('--reviewed', 'mark it as reviewed now')
    .action(
      async (spec: string, { file, reviewed }: { file?: string; reviewed?: boolean }, command: Command) =>
        reviewed
          ? answer(
              command,
              async (workspace) => (await areas.revisions()).markReviewed(workspace, { spec, file }),
              ({ files }) => `Marked as reviewed: ${files.join(', ')}.`,
            )
          : answer(
              command,
              async (workspace) => (await areas.revisions()).sinceReviewed(workspace, { spec, file }),
              (await wording()).unreviewedInWords,
            ),
    )

  program
    .command('history')
    .description('show how the requirements changed since a commit, and list the earlier commits')
    .argument('<spec>', SUBJECT)
    .argument('[commit]', 'HEAD by default')
    .option('--within', 'what that commit itself changed')
    .action(
      async (spec: string, commit: string | undefined, options: { within?: boolean }, command: Command) =>
        answer(
          command,
          async (workspace) => {
            const history = await areas.history()
            const [changes, commits] = await Promise.all([
              history.changes(workspace, { spec, commit, ...options }),
              history.commits(workspace, { spec }),
            ])
            return { changes, commits }
          },
          (await wording()).historyInWords,
        ),
    )
}
