import { describeSpec } from '@core/specs/describe'
import type { TurnGuard } from '../runs/turn-guard'
import { specSubject, type Subject } from './subject'
import { beginCopy, finishCopy, requireSettled } from './undo-copy'

/** A step that writes over its own document leaves a copy, so that it can be undone like a revision. */
export const regenerateGuard: TurnGuard<Subject | null> = {
  beforeTurn(workspace, { spec, step, worker }) {
    if (!spec || worker || !describeSpec(spec).steps.some(({ name, written }) => name === step && written))
      return null
    const subject = specSubject(workspace, spec)
    requireSettled(workspace, subject)
    beginCopy(workspace, subject, { kind: 'regenerate', step, asks: [] })
    return subject
  },
  afterTurn(workspace, _turn, subject) {
    if (subject) finishCopy(workspace, subject)
    return null
  },
}
