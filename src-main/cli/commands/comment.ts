import type { Command } from 'commander'
import type { Comment } from '@core/review/comments'
import { areas } from '../../operations'
import { answer } from '../answer'
import { SPEC_NAMES } from '../help'
import { table } from '../output'

const SUBJECT = `${SPEC_NAMES}; or the path of a document that is in no spec`

const WITH_TEXT = [
  ['edit', "change a comment's text", 'Edited'],
  ['reply', 'reply to a comment', 'Replied to'],
] as const

const WITHOUT_TEXT = [
  ['resolve', 'close a comment without a revision', 'Resolved'],
  ['reopen', 'make a comment pending again', 'Reopened'],
  ['keep', 'send an outdated comment with the next revision all the same', 'Kept'],
] as const

export default function addCommentCommands(program: Command): void {
  const comment = program.command('comment').description("add, list and answer a spec's comments")
  const subcommand = (name: string, description: string) =>
    comment.command(name).description(description).argument('<spec>', SUBJECT)
  const onComment = (name: string, description: string) =>
    subcommand(name, description).argument('<id>', 'from `comment list`')

  subcommand('add', 'comment on a line')
    .argument('<text...>')
    .option('--file <file>', "a document, relative to the spec's folder; its first by default")
    .requiredOption('--line <number>', 'counted from 1', Number)
    .option('--words <words>', 'the words of that line which the comment is about')
    .action(
      (
        spec: string,
        text: string[],
        options: { file?: string; line: number; words?: string },
        command: Command,
      ) =>
        answer(
          command,
          async (workspace) =>
            (await areas.comments()).add(workspace, { spec, ...options, text: text.join(' ') }),
          (added) => `Saved on ${placeOf(added)} as ${added.id}.`,
        ),
    )

  subcommand('list', 'list the comments, each on the line where its words are now').action(
    (spec: string, _options, command: Command) =>
      answer(
        command,
        async (workspace) => (await areas.comments()).list(workspace, { spec }),
        (comments) => table(comments.flatMap(rowsOf)) || 'No comments yet.',
      ),
  )

  for (const [name, description, done] of WITH_TEXT) {
    onComment(name, description)
      .argument('<text...>')
      .action((spec: string, id: string, text: string[], _options, command: Command) =>
        answer(
          command,
          async (workspace) => (await areas.comments())[name](workspace, { spec, id, text: text.join(' ') }),
          (changed) => `${done} the comment on ${placeOf(changed)}.`,
        ),
      )
  }

  for (const [name, description, done] of WITHOUT_TEXT) {
    onComment(name, description).action((spec: string, id: string, _options, command: Command) =>
      answer(
        command,
        async (workspace) => (await areas.comments())[name](workspace, { spec, id }),
        (changed) => `${done} the comment on ${placeOf(changed)}.`,
      ),
    )
  }

  onComment('delete', 'delete a comment').action((spec: string, id: string, _options, command: Command) =>
    answer(
      command,
      async (workspace) => (await areas.comments()).remove(workspace, { spec, id }),
      (removed) => `Deleted: ${String(removed.comment.comment)}`,
    ),
  )
}

const placeOf = ({ file, line }: Comment) => (line === null ? `${file} (outdated)` : `${file}:${line}`)

const rowsOf = (one: Comment): string[][] => [
  [one.id, placeOf(one), one.resolvedBy ? 'resolved' : one.status, one.text],
  ...(one.outdated ? [['', '', '', `was on: ${(one.words ?? one.quote).trim()}`]] : []),
  ...one.replies.map(({ author, text }) => ['', '', '', `${author}: ${text}`]),
]
