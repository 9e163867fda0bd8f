import { shownStory, type ShownTests } from '@core/acceptance/shown'
import { definitionsIn } from '@core/documents/definitions'
import { readFacts } from '@core/documents/parser'
import { sizingOf } from '@core/pipelines/route'
import { isBug } from '@core/red-check/bug'
import { describeSpec } from '@core/specs/describe'
import type { SpecFolder } from '@core/specs/spec'
import { taskFileOf, tasksOf } from '../record/task-list'
import type { Workspace } from '../workspace/workspace'
import { progressOf } from './jobs'
import { storiesOf } from './stories'

/** Why a spec's tests are not reviewed, or null when they are. */
export function ownPathOf(folder: SpecFolder): string | null {
  const spec = describeSpec(folder)
  if (isBug(spec.record))
    return 'A bug has no test review: its reproduction is confirmed red before the fix, and green after.'
  const isQuick = spec.record?.workflow === 'lean' && sizingOf(spec, tasksOf(folder)).size === 'small'
  return isQuick ? "A quick change has no test review: the project's checks prove it." : null
}

export function openTasksOf(folder: SpecFolder): ShownTests['tasks'] {
  const path = taskFileOf(folder)
  if (!path) return []
  return definitionsIn([{ path, facts: readFacts(folder.read(path)) }])
    .filter(({ done }) => done === false)
    .map(({ id, text }) => ({ id, text }))
}

export function shownTestsOf(workspace: Workspace, folder: SpecFolder): ShownTests {
  const refusal = ownPathOf(folder)
  const { record } = describeSpec(folder)
  if (refusal)
    return { refusal, stories: [], tasks: [], ...(isBug(record) && { reproduction: record?.reproduction }) }
  return {
    refusal,
    stories: storiesOf(workspace, folder).map((story) =>
      shownStory(story, progressOf(workspace, folder, story.id)),
    ),
    tasks: openTasksOf(folder),
  }
}
