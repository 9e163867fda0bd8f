import { breachesInWords } from '@core/approval/duty'
import { obstaclesIn, sheetStory, type Sheet, type Terms } from '@core/approval/sheet'
import { linesOf } from '@core/documents/lines'
import { hooksOf } from '@core/pipelines/hooks'
import { itineraryOf } from '@core/pipelines/route'
import { isClosed } from '@core/record/status'
import { outcomeOf, Refusal } from '@core/refusal'
import { describeSpec } from '@core/specs/describe'
import type { Spec, SpecFolder } from '@core/specs/spec'
import { isAgentNode, labelOf, type WorkflowNode } from '@core/workflows/definition'
import { isImplementing, stepFor } from '@core/workflows/workflow'
import { hookFilesIn } from '../pipelines/hooks'
import { checksSetting } from '../proof/setting'
import { tasksOf } from '../record/task-list'
import { sandboxProblem } from '../red-check/sandbox'
import { checksOf } from '../runs/project-checks'
import { digest, reviewOf } from '../sign-off/reading'
import { workflowOf } from '../workflows/catalogue'
import { git } from '../workspace/git'
import type { Workspace } from '../workspace/workspace'
import { breachesOf, chargesOf } from './custody'

export function implementNodeOf(workspace: Workspace, folder: SpecFolder) {
  const { nodes } = workflowOf(workspace, folder)
  const node = nodes
    .filter(isAgentNode)
    .find(({ name }) => isImplementing(folder.format.workflow.steps, name))
  if (!node) throw new Refusal('not-allowed', "This spec's workflow has no step that implements it.")
  return { node, itinerary: itineraryOf(nodes, 'step', node.name) }
}

/** What Approve and Run would bind to, as the files are at this moment. */
export function termsOf(workspace: Workspace, folder: SpecFolder) {
  const spec = describeSpec(folder)
  const { node, itinerary } = implementNodeOf(workspace, folder)
  const review = reviewOf(folder)
  const charges = chargesOf(workspace, folder)
  const stories = charges.map((story) => sheetStory(story, story.duty))
  const terms: Terms = {
    spec: folder.path,
    requirements: review.requirements.map(({ id, text, wording, state }) => ({
      id,
      text,
      wording,
      isApproved: state === 'approved',
    })),
    stories,
    tasks: openTasksOf(folder, spec),
    commands: commandsOf(workspace, folder, itinerary),
    grantable: checksOf(
      workspace,
      folder.project,
      stories.flatMap(({ tests }) => tests.map(({ command }) => command)),
    ),
  }
  const damage = breachesOf(
    workspace,
    folder,
    charges.filter(({ duty }) => duty === 'damaged' || duty === 'frozen'),
  )
  const obstacles = [
    ...(isClosed(spec.status) ? [`This spec is ${spec.status}.`] : []),
    ...obstaclesIn(review, charges, tasksOf(folder)),
    ...(damage.length > 0 ? [breachesInWords(damage)] : []),
  ]
  const sheet: Sheet = {
    ...terms,
    title: spec.title,
    step: node.name,
    obstacles,
    digest: digest(JSON.stringify(terms)),
  }
  return { sheet, charges, signOffs: review.requirements }
}

/** The sheet, with what this machine lacks among its obstacles. */
export async function sheetOf(workspace: Workspace, folder: SpecFolder): Promise<Sheet> {
  const { sheet, charges } = termsOf(workspace, folder)
  const runsTests = charges.some(({ red, duty }) => red.length > 0 || duty === 'due')
  const [repository, sandbox] = await Promise.all([
    outcomeOf(() => git(workspace, ['rev-parse', '--git-dir'], workspace.files.resolve(folder.path))),
    runsTests ? sandboxProblem() : null,
  ])
  const lacks = [
    !repository.ok && `The approval is committed, which takes a git repository. ${repository.message}`,
    sandbox,
  ].filter((lack) => typeof lack === 'string')
  return { ...sheet, obstacles: [...sheet.obstacles, ...lacks] }
}

function openTasksOf(folder: SpecFolder, { steps }: Spec): Terms['tasks'] {
  const file = stepFor(steps, 'tasks')?.file
  const lines = file ? linesOf(folder.read(file)) : []
  return tasksOf(folder)
    .filter(({ done }) => !done)
    .map(({ text, line, endLine }) => ({ text, details: lines.slice(line, endLine).join('\n').trim() }))
}

function commandsOf(workspace: Workspace, folder: SpecFolder, itinerary: WorkflowNode[]): Terms['commands'] {
  const files = hookFilesIn(workspace, folder, () => undefined)
  const hooks = itinerary.flatMap((node) =>
    (['before', 'after'] as const).flatMap((moment) =>
      hooksOf(node, moment, files, null).hooks.flatMap(({ hook }) =>
        'run' in hook ? { when: `Hook ${moment} ${labelOf(node)}`, command: hook.run } : [],
      ),
    ),
  )
  return [
    ...hooks,
    ...checksSetting(workspace).map(({ name, command }) => ({ when: `Check “${name}”`, command })),
  ]
}
