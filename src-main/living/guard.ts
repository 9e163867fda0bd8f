import { outcomeOf } from '@core/refusal'
import type { TurnGuard } from '../runs/turn-guard'
import { specNamed } from '../workspace/specs'
import { loadedBy } from './loading'
import { FoldPlanner } from './planner'
import { loadForFeature } from './step-notes'

/** Loads the living requirements that go into a step, and notes how they read when its deltas come out. */
export const livingGuard: TurnGuard = {
  async beforeTurn(workspace, { spec, step }) {
    if (!spec) return
    if (step === 'specify' || (step === 'plan' && loadedBy(workspace.files, spec).length === 0))
      await loadForFeature(workspace, spec)
  },

  async afterTurn(workspace, { spec, step }) {
    if (!spec || step !== 'specify') return null
    const plan = await outcomeOf(() => new FoldPlanner(workspace).plan(specNamed(workspace, spec.path)))
    const refused = plan.ok && plan.value.report.capabilities.find(({ state }) => state === 'refused')
    return refused ? `Its delta for ${refused.name} cannot be folded: ${refused.faults[0]?.message}` : null
  },
}
