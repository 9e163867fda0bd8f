import type { Command } from 'commander'
import { areas } from '../../operations'
import { answer } from '../answer'
import { consentTo, type ConsentOptions } from '../consent'
import { SPEC_NAMES } from '../help'
import { table } from '../output'

export default function addWorktreeCommands(program: Command): void {
  const worktree = program
    .command('worktree')
    .description('give a spec its own git worktree, so that several run at once')
  const change = (name: string, description: string) =>
    worktree
      .command(name)
      .description(description)
      .argument('<spec>', SPEC_NAMES)
      .option('--yes', 'go ahead, instead of listing what would be committed or deleted')

  worktree
    .command('list')
    .description('list the specs that have a worktree')
    .action((_options, command: Command) =>
      answer(
        command,
        async (workspace) => (await areas.worktrees()).list(workspace, {}),
        (all) =>
          table(all.map(({ path, branch, base }) => [path, branch, `from ${base}`])) ||
          'No spec has a worktree.',
      ),
    )

  change('add', 'move a spec to a worktree of its own').action(
    (spec: string, options: ConsentOptions, command: Command) =>
      answer(
        command,
        async (workspace) => {
          const { preview, create } = await areas.worktrees()
          const { base, files } = await preview(workspace, { spec })
          return create(workspace, {
            spec,
            agreed: consentTo({ [`To commit on ${base} first`]: files }, options),
          })
        },
        ({ path }) => path,
      ),
  )

  change('merge', 'merge its work back, and remove it').action(
    (spec: string, options: ConsentOptions, command: Command) =>
      answer(
        command,
        async (workspace) => {
          const { holdings, merge } = await areas.worktrees()
          const { uncommitted, ignored } = await holdings(workspace, { spec })
          const agreed = consentTo(
            { 'To commit first': uncommitted, 'Ignored by git, to delete': ignored },
            options,
          )
          return merge(workspace, { spec, agreed })
        },
        ({ path, base }) => `Merged ${path} into ${base}.`,
      ),
  )

  change('discard', 'remove it and its branch').action(
    (spec: string, options: ConsentOptions, command: Command) =>
      answer(
        command,
        async (workspace) => {
          const { holdings, discard } = await areas.worktrees()
          const { uncommitted, commits, ignored } = await holdings(workspace, { spec })
          const agreed = consentTo(
            { 'Files to lose': [...uncommitted, ...ignored], 'Commits to lose': commits },
            options,
          )
          return discard(workspace, { spec, agreed })
        },
        ({ path }) => `Discarded. ${path} is as it was before the worktree.`,
      ),
  )
}
