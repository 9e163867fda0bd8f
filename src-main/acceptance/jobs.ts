import { Refusal } from '@core/refusal'
import type { SpecFolder } from '@core/specs/spec'
import { perWorkspace, type Workspace } from '../workspace/workspace'

/** Work on one story's tests, which a person can watch and stop. */
export interface Job {
  signal: AbortSignal
  report: (progress: string) => void
}

interface Running {
  spec: string
  story: string
  progress: string
  stop: AbortController
  ended: Promise<unknown>
}

const jobsOf = perWorkspace(() => {
  const running = new Set<Running>()
  return { running, dispose: () => stopAll([...running]) }
})

/** It waits for them, so that their scratch trees are gone. */
async function stopAll(jobs: Running[]): Promise<void> {
  for (const { stop } of jobs) stop.abort(new Refusal('failed', 'Writing the tests was stopped.'))
  await Promise.allSettled(jobs.map(({ ended }) => ended))
}

const jobsOn = (workspace: Workspace, { path }: SpecFolder) =>
  [...jobsOf(workspace).running].filter(({ spec }) => spec === path)

export const progressOf = (workspace: Workspace, folder: SpecFolder, id: string): string | null =>
  jobsOn(workspace, folder).find(({ story }) => story === id)?.progress ?? null

export const stopJobs = (workspace: Workspace, folder: SpecFolder): Promise<void> =>
  stopAll(jobsOn(workspace, folder))

export function requireIdle(workspace: Workspace, folder: SpecFolder, id: string): void {
  if (progressOf(workspace, folder, id) !== null)
    throw new Refusal('busy', `The tests of ${id} are being written. Wait for that, or stop it.`)
}

export async function withJob<Result>(
  workspace: Workspace,
  folder: SpecFolder,
  id: string,
  outer: AbortSignal | undefined,
  work: (job: Job) => Promise<Result>,
): Promise<Result> {
  requireIdle(workspace, folder, id)
  const { running } = jobsOf(workspace)
  const stop = new AbortController()
  const signal = AbortSignal.any([stop.signal, ...(outer ? [outer] : [])])
  function report(progress: string) {
    job.progress = progress
    workspace.events.emit('tests.progress', { spec: folder.path, story: id, progress })
  }
  const ended = Promise.resolve().then(() => work({ signal, report }))
  const job: Running = { spec: folder.path, story: id, progress: 'Waiting', stop, ended }
  running.add(job)
  workspace.events.emit('tests.changed', folder.path)
  try {
    return await ended
  } finally {
    running.delete(job)
    workspace.events.emit('tests.changed', folder.path)
  }
}
