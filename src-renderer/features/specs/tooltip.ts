import { STATUS_LABELS } from '@core/record/status'
import type { SpecSummary } from '@core/specs/spec'
import { dayLabel, plural } from '@core/words'
import { FORMATS } from '@core/workflows/formats'

/** A spec in a few plain lines. */
export function tooltipOf(spec: SpecSummary, now: number): string {
  const { tasks, currentTask, openQuestions, pendingComments } = spec
  const lines = [
    [spec.title],
    [
      STATUS_LABELS[spec.status] + (spec.fromFiles ? ' (from files)' : ''),
      tasks.total > 0 && `${tasks.done} of ${plural(tasks.total, 'task')} done`,
      currentTask && `now on ${currentTask.id}`,
    ],
    [
      openQuestions > 0 && plural(openQuestions, 'open question'),
      pendingComments > 0 && `${plural(pendingComments, 'comment')} pending`,
    ],
    [spec.modifiedAt > 0 && `Last changed ${dayLabel(spec.modifiedAt, now)}`],
    [FORMATS.find(({ id }) => id === spec.format)?.name, spec.path],
    ...spec.problems.map((problem) => [problem]),
  ]
  return lines
    .map((parts) => parts.filter(Boolean).join(' · '))
    .filter(Boolean)
    .join('\n')
}
