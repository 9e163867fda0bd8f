import type { Command } from 'commander'
import { areas } from '../../operations'
import { answer } from '../answer'

export default function addTrustCommand(program: Command): void {
  program
    .command('trust')
    .description('let agents and commands run in this folder from now on')
    .action((_options, command: Command) =>
      answer(
        command,
        async (workspace) => (await areas.workspace()).trust(workspace, {}),
        ({ root }) => `${root} is trusted.`,
      ),
    )
}
