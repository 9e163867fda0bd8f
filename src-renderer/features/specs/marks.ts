import { runningStageOf, STATUS_LABELS, type Status } from '@core/record/status'
import { isLive, type Run } from '@core/runs/run'
import type { SpecSummary } from '@core/specs/spec'
import { shortAge } from '@core/words'
import type { Mark, Tone } from '@renderer/ui/tone'

export const nameOfSpec = ({ number, title }: SpecSummary): string => (number ? `${number} ${title}` : title)

export const toneOf = ({ status, group }: SpecSummary): Tone =>
  group === 'archived' || status === 'draft'
    ? 'quiet'
    : group === 'completed'
      ? 'good'
      : status === 'implemented'
        ? 'attention'
        : 'accent'

const SHORT_LABELS: Partial<Record<Status, string>> = { 'ready-to-implement': 'ready', tasking: 'tasks' }

/** A spec's state in a list: an icon, and a word or two. A narrow list leaves out the `aside`. */
export function markOf(
  spec: SpecSummary,
  run: Run | undefined,
  now = Date.now(),
): Mark & { note: string; aside?: string } {
  const { status, group, tasks, currentTask } = spec
  const age = shortAge(now - spec.modifiedAt)
  const label = SHORT_LABELS[status] ?? STATUS_LABELS[status].toLowerCase()
  const count = status === 'implementing' && tasks.total > 0 ? `${tasks.done} of ${tasks.total}` : label
  const progress = currentTask ? `${currentTask.id} · ${shortAge(now - currentTask.at)}` : count
  if (run?.state === 'needs-you') return { icon: 'bell-dot', tone: 'attention', note: 'needs you' }
  if (run && isLive(run)) return { icon: 'sync', tone: 'accent', spin: true, note: progress }
  if (spec.problems.length > 0) return { icon: 'warning', tone: 'bad', note: 'unreadable' }
  if (group === 'archived') return { icon: 'archive', tone: 'quiet', note: age }
  if (group === 'completed') return { icon: 'pass', tone: 'good', note: age }
  if (status === 'implemented') return { icon: 'pass', tone: 'attention', note: 'confirm' }
  if (runningStageOf(status)) {
    return run?.state === 'interrupted'
      ? { icon: 'debug-pause', tone: 'attention', note: 'interrupted' }
      : { icon: 'sync', tone: 'accent', note: progress }
  }
  if (spec.openQuestions + spec.pendingComments > 0)
    return { icon: 'comment-discussion', tone: 'attention', note: 'review' }
  const stage = tasks.done > 0 ? `${tasks.done} of ${tasks.total}` : label
  return { icon: 'circle-large', tone: 'quiet', note: stage, aside: age }
}
