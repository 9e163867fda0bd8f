import type { Command } from 'commander'
import { Refusal } from '@core/refusal'
import { areas } from '../../operations'
import { answer } from '../answer'
import { consentTo, type ConsentOptions } from '../consent'
import { SPEC_NAMES } from '../help'

export default function addCurrentCommands(program: Command): void {
  program
    .command('current')
    .description("print Spec Kit's current feature and what chose it, or choose one")
    .argument('[spec]', 'the spec to make current')
    .option('--clear', 'delete .specify/feature.json')
    .action((spec: string | undefined, { clear }: { clear?: boolean }, command: Command) =>
      answer(
        command,
        async (workspace) => {
          const current = await areas.current()
          if (clear) await current.clear(workspace, {})
          if (spec) return { ...(await current.choose(workspace, { spec })), source: 'you' }
          const { problem, ...found } = await current.read(workspace, {})
          if (problem) throw new Refusal('not-found', problem)
          return found
        },
        ({ path, source }) => (path ? `${path}\nChosen by ${source}.` : 'No spec is current.'),
      ),
    )

  program
    .command('commit')
    .description("commit a spec's planning files, and nothing else")
    .argument('[spec]', `${SPEC_NAMES}; with none, the current feature`)
    .option('--yes', 'commit, instead of listing the files')
    .action((named: string | undefined, options: ConsentOptions, command: Command) =>
      answer(
        command,
        async (workspace) => {
          const current = await areas.current()
          const spec = named ?? (await current.path(workspace, {}))
          const { subject, files } = await current.planning(workspace, { spec })
          return current.commit(workspace, {
            spec,
            agreed: consentTo({ [`To commit as "${subject}"`]: files }, options),
          })
        },
        ({ subject, files }) =>
          files.length > 0 ? `Committed: ${subject}` : 'Its planning files are all committed.',
      ),
    )
}
