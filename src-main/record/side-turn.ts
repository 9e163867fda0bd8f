import { isWithin } from '@core/paths'
import { Refusal } from '@core/refusal'
import { describeSpec } from '@core/specs/describe'
import type { SpecFolder } from '@core/specs/spec'
import { SIDE_STEPS, sideStepsOf, type SideStep } from '@core/workflows/actions'
import { SPEC_KIT } from '@core/workflows/formats'
import { nodePrompt } from '../runs/step-prompt'
import type { Turn } from '../runs/turn'
import { specNamed } from '../workspace/specs'
import type { Workspace } from '../workspace/workspace'

const checklistsOf = ({ files }: SpecFolder) =>
  JSON.stringify(files.filter(({ file }) => isWithin('checklists', file)))

/** Clarify, Checklist or Analyze: the project's own command where it has one, and otherwise Specdesk's prompt. */
export function sideTurn(workspace: Workspace, folder: SpecFolder, step: SideStep): Turn {
  const { label } = SIDE_STEPS[step]
  const spec = describeSpec(folder)
  if (!sideStepsOf(spec, undefined).some((offered) => offered.step === step))
    throw new Refusal('not-allowed', `${label} needs its document, and a spec that is not yet implemented.`)
  const node = { name: step, commands: folder.format.id === SPEC_KIT.id ? [`speckit.${step}`] : [] }
  return {
    spec: folder,
    step,
    label,
    prompt: (reader) => nodePrompt(workspace, reader, folder, node),
    // Clarify may find nothing to ask, and Analyze only reports.
    missingOutput: () =>
      step === 'checklist' && checklistsOf(specNamed(workspace, folder.path)) === checklistsOf(folder)
        ? 'no checklist is written'
        : null,
  }
}
