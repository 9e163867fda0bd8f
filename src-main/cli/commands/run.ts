import { Option, type Command } from 'commander'
import { isWalking, pipelineTitle, type Pipeline } from '@core/pipelines/pipeline'
import { Refusal } from '@core/refusal'
import type { Grant } from '@core/runs/access'
import type { Choice } from '@core/runs/choice'
import { usageLabel } from '@core/runs/usage'
import { areas } from '../../operations'
import type { Workspace } from '../../workspace/workspace'
import { answer, currentSpec } from '../answer'
import { interruptibly } from '../interrupts'
import { printable, table } from '../output'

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
  program
    .command('run')
    .description("run a spec's workflow with an AI CLI, with no window; this trusts the folder for the call")
    .argument('[spec]', 'its path, folder name or number, if not the current one')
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
    .option('--provider <id>', 'who does it; `specdesk providers` lists them')
    .option('--model <name>', "the provider's model")
    .option('--effort <level>', 'how hard the model thinks')
    .option(
      '--grant <grant>',
      "allow more for this run: edit (any file), checks (the project's own) or all; repeat it or use commas",
      (value, given: string[] = []) => [...given, ...value.split(',')],
    )
    .action(async (spec: string | undefined, options: RunOptions, command: Command) => {
      program.setOptionValue('trust', true)
      let ended: Pipeline | undefined
      async function call(workspace: Workspace) {
        ended = await walk(workspace, spec ?? (await currentSpec(command)), options)
        // The last agent's own facts, such as its answer, are at the top for scripts.
        return { ...ended.run, ...ended, notes: [...new Set([...(ended.run?.notes ?? []), ...ended.notes])] }
      }
      await answer(command, call, inWords)
      if (ended && ended.state !== 'done') throw refusalOf(ended)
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

async function walk(workspace: Workspace, name: string, options: RunOptions): Promise<Pipeline> {
  const { step, through, auto, resume, checkpoint, grant: grants, ...choice } = options
  const pipelines = await areas.pipelines()
  if (process.stderr.isTTY) showProgress(workspace)
  const { spec } = await ((resume ?? checkpoint)
    ? pipelines.resume(workspace, { spec: name, grants, approve: checkpoint && checkpoint === 'yes' })
    : pipelines.start(workspace, {
        spec: name,
        mode: auto ? 'auto' : through ? 'through' : 'step',
        step: through ?? step,
        grants,
        ...choice,
      }))
  return interruptibly(workspace, () => pipelines.finished(workspace, { spec }))
}

function showProgress(workspace: Workspace): void {
  let shown: string | undefined
  workspace.events.on('pipeline.changed', (pipeline) => {
    const line = pipeline.activity ?? pipeline.nodes.find(({ state }) => state === 'now')?.label
    if (line && line !== shown && isWalking(pipeline)) console.error(printable(`${(shown = line)}…`))
  })
}

function inWords(pipeline: Pipeline): string {
  const { spec, mode, state, run, notes, checkpoint } = pipeline
  const outcome = `${pipelineTitle(pipeline)} of ${spec} is ${state === 'done' ? 'done' : 'not done'}`
  const usage = mode === 'step' && run?.usage && usageLabel(run.usage)
  const summary = [outcome, run?.provider, usage].filter(Boolean).join(' · ')
  return [run?.answer, ...notes, summary, ...(checkpoint?.files ?? [])].filter(Boolean).join('\n')
}

function refusalOf({ state, reason, run, checkpoint }: Pipeline): Refusal {
  const wayOut = checkpoint
    ? ' Answer with --checkpoint yes or --checkpoint no.'
    : run?.missingGrant
      ? ` To allow that, run it again with --grant ${run.missingGrant}.`
      : ''
  return new Refusal(
    state === 'needs-you' ? 'needs-person' : 'failed',
    `${reason?.replace(/(?<![.?])$/, '.')}${wayOut}`,
  )
}
