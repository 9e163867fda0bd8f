import { Option, type Command } from 'commander'
import { groupBy } from '@core/groups'
import { areas } from '../../operations'
import { answer } from '../answer'

const listed = (commands: { source: string; text: string }[]) =>
  [...groupBy(commands, ({ source }) => source)].flatMap(([source, found]) => [
    `${source}:`,
    ...found.map(({ text }) => `  ${text}`),
  ])

export default function addTrustCommand(program: Command): void {
  program
    .command('trust')
    .description('let agents and commands run in this folder, until it names a command that is new')
    .option('--dry-run', 'only list the commands that are new or changed')
    .addOption(new Option('--withdraw', 'take the trust back').conflicts('dryRun'))
    .action(async ({ dryRun, withdraw }: { dryRun?: boolean; withdraw?: boolean }, command: Command) => {
      const trust = await areas.trust()
      if (withdraw)
        return answer(
          command,
          (workspace) => trust.withdraw(workspace, {}),
          ({ root }) => `${root} is not trusted any more.`,
        )
      return answer(
        command,
        (workspace) => (dryRun ? trust.review : trust.give)(workspace, {}),
        ({ root, isFirst, commands }) => {
          const lead = dryRun && isFirst ? `${root} is not trusted` : `${root} is trusted`
          if (commands.length === 0) return `${lead}.`
          const which = isFirst ? 'these commands' : 'these new or changed commands'
          const link = !dryRun ? ', with' : isFirst ? '. It names' : ', but not with'
          return [`${lead}${link} ${which}:`, ...listed(commands)].join('\n')
        },
      )
    })
}
