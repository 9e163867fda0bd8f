import type { Command } from 'commander'
import type { Comment } from '@core/review/comments'
import { areas } from '../../operations'
import { answer } from '../answer'
import { table } from '../output'

export default function addCommentCommands(program: Command): void {
  const comment = program.command('comment').description("add and list a spec's comments")

  comment
    .command('add')
    .description('comment on a line')
    .argument('<spec>', 'its path, folder name or number')
    .argument('<text...>')
    .requiredOption('--file <file>', "a document, relative to the spec's folder")
    .requiredOption('--line <number>', 'counted from 1', Number)
    .action((spec: string, words: string[], options: { file: string; line: number }, command: Command) =>
      answer(
        command,
        async (workspace) =>
          (await areas.comments()).add(workspace, { spec, ...options, text: words.join(' ') }),
        (added) => `Saved on ${placeOf(added)}.`,
      ),
    )

  comment
    .command('list')
    .description('list the comments, each on the line where its words are now')
    .argument('<spec>', 'its path, folder name or number')
    .action((spec: string, _options, command: Command) =>
      answer(
        command,
        async (workspace) => (await areas.comments()).list(workspace, { spec }),
        (comments) =>
          table(comments.map((one) => [placeOf(one), one.status, one.text])) || 'No comments yet.',
      ),
    )
}

const placeOf = ({ file, line }: Comment) => (line === null ? `${file} (outdated)` : `${file}:${line}`)
