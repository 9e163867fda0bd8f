import type { Command } from 'commander'

export const SPEC_NAMES = 'its path, folder name or number'

/** The subcommands in the order in which a person meets them. `--help` and the manual both follow it. */
export const COMMAND_GROUPS = {
  Reading: ['list', 'show', 'search', 'similar', 'check', 'export'],
  Reviewing: ['comment', 'refine', 'revision', 'changes', 'history', 'review', 'shape'],
  Running: ['new', 'run', 'providers', 'status', 'worktree', 'current', 'commit'],
  Proving: ['tests', 'approve', 'frozen', 'verify', 'converge', 'living'],
  'For agents': ['record', 'run-check', 'mcp'],
  'Setting up': ['trust', 'doctor', 'speckit', 'merge-driver'],
}

/** Lists the subcommands in their groups, each by its description's first clause. */
export function arrangeHelp(program: Command): void {
  const order = Object.values(COMMAND_GROUPS).flat()
  const commands = program.commands as Command[]
  commands.sort((a, b) => order.indexOf(a.name()) - order.indexOf(b.name()))
  for (const [heading, names] of Object.entries(COMMAND_GROUPS))
    for (const command of commands.filter((one) => names.includes(one.name())))
      command.helpGroup(`${heading}:`).summary(command.description().replace(/;.*/, ''))
}
