import { readFileSync } from 'node:fs'
import { isWithin, joinPath, relativeTo } from '@core/paths'
import { Refusal } from '@core/refusal'
import { fillPrompt } from '@core/runs/prompt'
import { describeSpec } from '@core/specs/describe'
import type { SpecFolder } from '@core/specs/spec'
import { SIDE_STEPS, sideStepsOf, type SideStep } from '@core/workflows/actions'
import type { Turn } from '../runs/turn'
import { resourcePath } from '../system/locations'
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
  const path = relativeTo(folder.project, folder.path)
  const documents = spec.steps.map(
    ({ name, expectedFile }) => [name, joinPath(path, expectedFile ?? '')] as const,
  )

  return {
    spec: folder,
    step,
    label,
    prompt(provider) {
      const installed = provider
        .installedCommands(step)
        .find(({ file }) => workspace.files.stat(joinPath(folder.project, file)))
      const template = resourcePath('prompts', `${installed ? 'installed-command' : step}.md`)
      return fillPrompt(readFileSync(template, 'utf8'), {
        ...Object.fromEntries(documents),
        spec: path,
        command: installed?.command ?? '',
        notes: '',
      })
    },
    // Clarify may find nothing to ask, and Analyze only reports.
    missingOutput: () =>
      step === 'checklist' && checklistsOf(specNamed(workspace, folder.path)) === checklistsOf(folder)
        ? 'no checklist is written'
        : null,
  }
}
