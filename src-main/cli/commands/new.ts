import { Option, type Command } from 'commander'
import { areas } from '../../operations'
import { answer } from '../answer'
import { printable } from '../output'

interface Options {
  project?: string
  workflow?: string
  issue?: string
  quick?: boolean
  bug?: boolean
}

export default function addNewCommand(program: Command): void {
  program
    .command('new')
    .description("make a spec's folder and keep its description, without running an agent")
    .argument('[description...]')
    .option('--project <folder>', 'which project, where the folder has several')
    .option('--workflow <name>', 'instead of defaultWorkflow, or what the project has installed')
    .addOption(new Option('--quick', 'a quick change: the lean workflow, sized small').conflicts('workflow'))
    .addOption(
      new Option('--bug', 'a bug report: its fix waits for a test that is seen red').conflicts([
        'workflow',
        'quick',
      ]),
    )
    .option('--issue <number or address>', 'start from a GitHub issue, read with gh')
    .action((words: string[], { issue, ...options }: Options, command: Command) =>
      answer(
        command,
        async (workspace) => {
          const { create, readIssue } = await areas.creation()
          const fromIssue = issue === undefined ? '' : (await readIssue(workspace, { issue })).description
          const made = await create(workspace, {
            ...options,
            description: `${words.join(' ')}\n\n${fromIssue}`,
          })
          if (made.note) console.error(printable(made.note))
          return made
        },
        ({ path }) => path,
      ),
    )
}
