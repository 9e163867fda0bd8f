import type { Command } from 'commander'
import { STATUS_LABELS, STATUSES, type Status } from '@core/record/status'
import { areas } from '../../operations'
import { answer } from '../answer'
import { SPEC_NAMES } from '../help'

export default function addStatusCommand(program: Command): void {
  program
    .command('status')
    .description("set a spec's status: the way out of any state")
    .argument('<spec>', SPEC_NAMES)
    .argument('<status...>', STATUSES.join(', '))
    .action((spec: string, words: string[], _options, command: Command) =>
      answer(
        command,
        async (workspace) =>
          (await areas.lifecycle()).setStatus(workspace, { spec, status: statusNamed(words.join(' ')) }),
        ({ path, status }) => `${path}: ${STATUS_LABELS[status]}.`,
      ),
    )
}

/** By its key or by its label, in any letter case. The operation refuses anything else. */
const statusNamed = (typed: string) =>
  STATUSES.find((status) => STATUS_LABELS[status].toLowerCase() === typed.toLowerCase()) ??
  (typed.toLowerCase() as Status)
