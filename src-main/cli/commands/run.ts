import { Option, type Command } from 'commander'
import { STAGES, type Stage } from '@core/record/status'
import { Refusal } from '@core/refusal'
import type { Grant } from '@core/runs/access'
import type { Choice } from '@core/runs/choice'
import type { Run } from '@core/runs/run'
import { usageLabel } from '@core/runs/usage'
import { areas } from '../../operations'
import type { Workspace } from '../../workspace/workspace'
import { answer } from '../answer'
import { printable, table } from '../output'

interface RunOptions extends Choice {
  step?: Stage
  grant?: Grant[]
}

const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const

export default function addRunCommands(program: Command): void {
  program
    .command('run')
    .description('run a step of a spec with an AI CLI, with no window; this trusts the folder for the call')
    .argument('<spec>', 'its path, folder name or number')
    .addOption(new Option('--step <step>', 'the step to run, if not the next').choices(STAGES))
    .option('--provider <id>', 'who does it; `specdesk providers` lists them')
    .option('--model <name>', "the provider's model")
    .option('--effort <level>', 'how hard the model thinks')
    .option(
      '--grant <grant>',
      "allow more for this run: edit (any file), checks (the project's own) or all; repeat it or use commas",
      (value, given: string[] = []) => [...given, ...value.split(',')],
    )
    .action(async (spec: string, options: RunOptions, command: Command) => {
      program.setOptionValue('trust', true)
      let run: Run | undefined
      await answer(command, async (workspace) => (run = await runStep(workspace, spec, options)), runInWords)
      if (run && run.state !== 'done') throw refusalOf(run)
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

async function runStep(
  workspace: Workspace,
  spec: string,
  { step, grant, ...choice }: RunOptions,
): Promise<Run> {
  const runs = await areas.runs()
  const next = step ?? (await (await areas.specs()).show(workspace, { spec })).next
  if (!next)
    throw new Refusal('not-allowed', 'This spec has no step left. Name one with --step to run it again.')
  const { id, provider, label } = await runs.start(workspace, { spec, step: next, grants: grant, ...choice })
  if (process.stderr.isTTY) console.error(printable(`${label}: ${provider} is working…`))
  // The agent has a process group of its own, which Ctrl-C does not reach.
  const stop = () => void runs.stop(workspace, { id })
  for (const signal of STOP_SIGNALS) process.on(signal, stop)
  return runs
    .finished(workspace, { id })
    .finally(() => STOP_SIGNALS.forEach((signal) => process.off(signal, stop)))
}

function runInWords({ label, spec, state, provider, usage, answer: said, notes }: Run): string {
  const outcome = `${label} of ${spec} is ${state === 'done' ? 'done' : 'not done'}`
  const summary = [outcome, provider, usage && usageLabel(usage)].filter(Boolean).join(' · ')
  return [said, ...notes, summary].filter(Boolean).join('\n')
}

function refusalOf({ state, reason, missingGrant }: Run): Refusal {
  const wayOut = missingGrant ? ` To allow that, run it again with --grant ${missingGrant}.` : ''
  return new Refusal(
    state === 'needs-you' ? 'needs-person' : 'failed',
    `${reason?.replace(/\.$/, '')}.${wayOut}`,
  )
}
