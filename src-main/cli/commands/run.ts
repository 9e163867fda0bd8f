import { Option, type Command } from 'commander'
import type { Pipeline } from '@core/pipelines/pipeline'
import type { Grant } from '@core/runs/access'
import type { Choice } from '@core/runs/choice'
import { areas } from '../../operations'
import type { Workspace } from '../../workspace/workspace'
import { answer, currentSpec } from '../answer'
import { SPEC_NAMES } from '../help'
import { table } from '../output'
import { followRun, withAgentOptions } from '../running'

interface RunOptions extends Choice {
  step?: string
  through?: string
  auto?: true
  resume?: true
  checkpoint?: 'yes' | 'no'
  grant?: Grant[]
}

const WAYS = ['step', 'through', 'auto', 'resume', 'checkpoint']

const way = (flags: string, description: string) => {
  const option = new Option(flags, description)
  return option.conflicts(WAYS.filter((name) => name !== option.name()))
}

export default function addRunCommands(program: Command): void {
  const run = program
    .command('run')
    .description("run a spec's workflow with an AI CLI, with no window; this trusts the folder for the call")
    .argument('[spec]', `${SPEC_NAMES}; with none, the current feature`)
    .addOption(way('--step <step>', 'the step to run, if not the next'))
    .addOption(way('--through <step>', 'every step up to this one, stopping for open questions and sign-off'))
    .addOption(way('--auto', 'all the way to completed, with assumptions in place of questions'))
    .addOption(
      way('--resume', 'go on with the run that stopped, with its agent and its grants').conflicts([
        'provider',
        'model',
        'effort',
      ]),
    )
    .addOption(
      way('--checkpoint <answer>', 'answer the checkpoint that a run waits at, and go on').choices([
        'yes',
        'no',
      ]),
    )
  withAgentOptions(run).action((spec: string | undefined, options: RunOptions, command: Command) => {
    program.setOptionValue('trust', true)
    return followRun(command, async (workspace) =>
      start(workspace, spec ?? (await currentSpec(command)), options),
    )
  })

  program
    .command('providers')
    .description('list the AI providers, and which are installed')
    .action((_options, command: Command) =>
      answer(
        command,
        async (workspace) => (await (await areas.providers()).list(workspace, {})).providers,
        (providers) =>
          table(providers.map(({ id, name, installed }) => [id, name, installed ? 'installed' : ''])),
      ),
    )
}

async function start(workspace: Workspace, name: string, options: RunOptions): Promise<Pipeline> {
  const { step, through, auto, resume, checkpoint, grant: grants, ...choice } = options
  const pipelines = await areas.pipelines()
  return (resume ?? checkpoint)
    ? pipelines.resume(workspace, { spec: name, grants, approve: checkpoint && checkpoint === 'yes' })
    : pipelines.start(workspace, {
        spec: name,
        mode: auto ? 'auto' : through ? 'through' : 'step',
        step: through ?? step,
        grants,
        ...choice,
      })
}
