import * as z from 'zod'
import { lastBoundary, readHistory } from '@core/record/history'
import { isObject } from '@core/record/stored'
import { isLive, type Run } from '@core/runs/run'
import { storedRecordOf } from '@core/specs/describe'
import { isAlive } from '../system/file-lock'
import { specNamed } from '../workspace/specs'
import type { Workspace } from '../workspace/workspace'
import { stateStore } from '../workspace/private-state'

const schema = z.object({
  unfinished: z.record(z.string(), z.object({ run: z.custom<Run>(isObject), pid: z.int() })).default({}),
})

/** Each spec's last run while it is unfinished, so that a restart, and another process, know of it. */
export class RunLog {
  private readonly store

  constructor(private readonly workspace: Workspace) {
    this.store = stateStore('runs', schema)(workspace)
  }

  note(run: Run): void {
    const { spec } = run
    if (!spec || run.worker) return
    this.store.update(({ unfinished: { [spec]: replaced, ...others } }) => ({
      unfinished: ['done', 'handed-off'].includes(run.state)
        ? others
        : { ...others, [spec]: { run, pid: process.pid } },
    }))
  }

  /** Whether another process, such as `specdesk run`, is at work on a spec. */
  isRunningElsewhere(spec: string): boolean {
    const entry = this.store.read().unfinished[spec]
    return entry !== undefined && isLive(entry.run) && entry.pid !== process.pid && isAlive(entry.pid)
  }

  /** The runs that ended, or died with their process, before their work was done. */
  leftUnfinished(): Run[] {
    return Object.entries(this.store.read().unfinished)
      .filter(([spec, { run }]) => !this.isRunningElsewhere(spec) && this.isStillUndone(spec, run))
      .map(([, { run }]) => ({
        ...run,
        hasTerminal: false,
        state: 'interrupted',
        reason: run.endedAt ? run.reason : `Specdesk closed before ${run.provider} was done`,
        endedAt: run.endedAt ?? run.startedAt,
      }))
  }

  private isStillUndone(spec: string, { step, startedAt }: Run): boolean {
    try {
      const history = readHistory(storedRecordOf(specNamed(this.workspace, spec)) ?? {})
      const last = lastBoundary(history, step)
      return last?.kind !== 'complete' || Date.parse(last.at) < startedAt
    } catch {
      // The spec is gone, or its record cannot be read.
      return false
    }
  }
}
