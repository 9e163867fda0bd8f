import { Refusal } from '@core/refusal'
import { isLive, type Run } from '@core/runs/run'
import { specNamed } from '../workspace/specs'
import type { Workspace } from '../workspace/workspace'
import { runsOf } from './runs'
import { stepTurn } from './step-turn'
import type { Turn } from './turn'

/** Opens a run's conversation again in its CLI. An unfinished step still completes when a turn delivers. */
export async function resumeConversation(workspace: Workspace, id: string): Promise<Run> {
  const runs = runsOf(workspace)
  const run = runs.get(id)
  if (isLive(run)) throw new Refusal('busy', 'That conversation is still open in its terminal.')
  if (!run.conversation) throw new Refusal('not-found', `${run.provider} left no conversation to resume.`)
  // A finished run's CLI may still be open on it.
  await runs.stop(id)

  const { step, label } = run
  const spec = run.spec ? specNamed(workspace, run.spec) : undefined
  const original = runs.turnOf(id)
  const talk: Turn = { spec, step, label, prompt: '', writable: original?.writable, cwd: original?.cwd }
  const work =
    original ??
    (spec?.format.workflow.steps.some(({ name }) => name === step) ? stepTurn(workspace, spec, step) : talk)
  return runs.startTurn({
    ...(run.state === 'done' ? talk : work),
    resume: run.conversation,
    provider: run.providerId,
    model: run.model ?? undefined,
    effort: run.effort ?? undefined,
    // They were given for one run.
    grants: [],
    autopilot: false,
    headless: false,
  })
}
