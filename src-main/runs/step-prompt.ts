import { readFileSync } from 'node:fs'
import { joinPath, relativeTo } from '@core/paths'
import type { Stage } from '@core/record/status'
import { placeComments } from '@core/review/placement'
import { fillPrompt, reviewNotes } from '@core/runs/prompt'
import { describeSpec } from '@core/specs/describe'
import type { SpecFolder } from '@core/specs/spec'
import type { Provider } from '../agents/providers/provider'
import { resourcePath } from '../system/locations'
import type { Workspace } from '../workspace/workspace'

/** The project's own Spec Kit command for the step where it has one, and otherwise Specdesk's prompt. */
export function stepPrompt(
  { files }: Workspace,
  provider: Provider,
  folder: SpecFolder,
  step: Stage,
): string {
  const installed = provider
    .installedCommands(step)
    .find(({ file }) => files.stat(joinPath(folder.project, file)))
  const { record, title } = describeSpec(folder)
  const request = record?.request ?? title
  const spec = relativeTo(folder.project, folder.path)
  const template = readFileSync(
    resourcePath('prompts', `${installed ? 'installed-command' : step}.md`),
    'utf8',
  )
  return fillPrompt(template, {
    spec,
    request,
    command: `${installed?.command} ${step === 'specify' ? request : spec}`,
    notes: reviewNotes(placeComments(folder)),
  })
}
