import type { Command } from 'commander'
import { isWalking, pipelineTitle, type Pipeline } from '@core/pipelines/pipeline'
import { Refusal } from '@core/refusal'
import { usageLabel } from '@core/runs/usage'
import { areas } from '../operations'
import type { Workspace } from '../workspace/workspace'
import { answer } from './answer'
import { interruptibly } from './interrupts'
import { printable } from './output'

/** Who does a run, and what it may do. */
export const withAgentOptions = (command: Command): Command =>
  command
    .option('--provider <id>', 'who does it; `specdesk providers` lists them')
    .option('--model <name>', "the provider's model")
    .option('--effort <level>', 'how hard the model thinks')
    .option(
      '--grant <grant>',
      "allow more for this run: edit (any file), checks (the project's own) or all; repeat it or use commas",
      (value, given: string[] = []) => [...given, ...value.split(',')],
    )

/** Starts a run and prints how it ended. One that stopped short is a refusal. */
export async function followRun(
  command: Command,
  start: (workspace: Workspace) => Promise<Pipeline>,
): Promise<void> {
  let ended: Pipeline | undefined
  async function call(workspace: Workspace) {
    const pipelines = await areas.pipelines()
    if (process.stderr.isTTY) showProgress(workspace)
    const { spec } = await start(workspace)
    ended = await interruptibly(workspace, () => pipelines.finished(workspace, { spec }))
    // The last agent's own facts, such as its answer, are at the top for scripts.
    return { ...ended.run, ...ended, notes: [...new Set([...(ended.run?.notes ?? []), ...ended.notes])] }
  }
  await answer(command, call, inWords)
  if (ended && ended.state !== 'done') throw refusalOf(ended)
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

function refusalOf({ state, reason, run, checkpoint, autopilot }: Pipeline): Refusal {
  const wayOut = checkpoint
    ? ' Answer with --checkpoint yes or --checkpoint no.'
    : run?.missingGrant
      ? ` To allow that, ${autopilot ? 'go on with `specdesk run <spec> --resume` and' : 'run it again with'} --grant ${run.missingGrant}.`
      : ''
  return new Refusal(
    state === 'needs-you' ? 'needs-person' : 'failed',
    `${reason?.replace(/(?<![.?])$/, '.')}${wayOut}`,
  )
}
