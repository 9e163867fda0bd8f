import type { Task } from '../documents/document'
import type { Spec } from '../specs/spec'
import { plural } from '../words'
import { quietOf } from '../workflows/quiet'
import { timeOf } from './history'
import { SET_ASIDE } from './merge'
import { knownStatus, migrateRecord, readRecord } from './record'
import { isClosed, rankOf, STATUS_LABELS } from './status'
import { listOf, objectOf, type StoredRecord } from './stored'
import { attemptsOf } from './timing'

/** Something odd, in words that explain it and name the way out. */
export interface Oddity {
  severity: 'error' | 'warning' | 'info'
  code: string
  path: string
  message: string
  /** `specdesk doctor --fix` mends it. */
  fixable: boolean
}

export interface Examined {
  spec: Spec
  stored: StoredRecord
  tasks: Task[]
  /** How many of the workers' events the record does not hold yet. */
  unfolded: number
  lastWrite: number
  now: number
}

/** The spec shows a later status than its record holds. */
export const isBehind = ({ status, record }: Spec): boolean =>
  !isClosed(status) && rankOf(status) > rankOf(record?.status ?? 'draft')

export function examineRecord({ spec, stored, tasks, unfolded, lastWrite, now }: Examined): Oddity[] {
  const found: Oddity[] = []
  const note = (severity: Oddity['severity'], code: string, message: string, fixable = false) =>
    found.push({ severity, code, path: spec.path, message, fixable })
  const { status, history } = readRecord(stored)

  if (isBehind(spec)) {
    const message = `The record says ${STATUS_LABELS[status]}, but the spec has reached ${STATUS_LABELS[spec.status]}.`
    note('warning', 'record-behind', message, true)
  }
  if (unfolded > 0 && !isClosed(status))
    note(
      'warning',
      'events-waiting',
      `The record lacks ${plural(unfolded, 'task')} that workers finished.`,
      true,
    )
  const quiet = quietOf(spec, lastWrite, now)
  if (quiet) note('warning', 'step-quiet', `${quiet.message} Resume it, or use \`specdesk status\`.`)
  if (stored.status !== undefined && !knownStatus(stored))
    note(
      'warning',
      'unknown-status',
      `${JSON.stringify(stored.status)} is no status, so it reads as ${STATUS_LABELS[status]}. Set one with \`specdesk status\`.`,
    )
  if (JSON.stringify(migrateRecord(stored)) !== JSON.stringify(stored))
    note('info', 'old-shape', 'The record is in an old shape. Its next write brings it up to date.')

  const unreadable = Math.max(0, listOf(stored.history).length - history.length)
  const undated = unreadable + history.filter((entry) => Number.isNaN(timeOf(entry))).length
  if (undated > 0)
    note(
      'warning',
      'bad-entries',
      `The history has ${plural(undated, 'item')} with no step or no time, kept but not counted.`,
    )
  const untimed = attemptsOf(history).filter(({ finished, duration }) => finished && duration === null)
  if (untimed.length > 0) {
    const steps = [...new Set(untimed.map(({ step }) => step))].join(', ')
    note(
      'info',
      'untimed',
      `No time is shown for ${steps}: that takes a start and a later finish, both from a known writer.`,
    )
  }

  const logged = new Set(history.filter(({ kind }) => kind === 'complete').map(({ task }) => task))
  const unticked = tasks.flatMap(({ id, done }) => (id && !done && logged.has(id) ? id : []))
  if (unticked.length > 0)
    note(
      'warning',
      'tasks-disagree',
      `The record calls ${unticked.join(', ')} finished, but the task list has no tick there. The list is what counts.`,
    )
  const lost = listOf(stored[SET_ASIDE]).map((item) => String(objectOf(item).key))
  if (lost.length > 0)
    note(
      'info',
      'merge-set-aside',
      `Both sides of a merge changed ${lost.join(', ')}. The other side's values are under "${SET_ASIDE}".`,
    )
  return found
}
