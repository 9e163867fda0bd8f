import { join } from 'node:path'
import { Worker } from 'node:worker_threads'
import { createBirpc, type BirpcReturn } from 'birpc'
import { answering, callByName } from '../operations/calling'
import { runsOf } from '../runs/runs'
import { appRoot } from '../system/locations'
import { log } from '../system/log'
import { recordChanges } from '../workspace/record-writer'
import { perWorkspace, type Workspace } from '../workspace/workspace'
import {
  asAnswer,
  type Answer,
  type OperationThread,
  type ThreadListener,
  type ThreadOptions,
} from './protocol'
import { isLarge } from './routing'

/** After the person has left a large spec, its thread waits this long for them to come back. */
const LINGER_MS = 20_000

/** Runs operations on large files, which would hold up every window and terminal. It exists only while it is needed. */
class LargeFileThread {
  private running: { worker: Worker; thread: BirpcReturn<OperationThread, ThreadListener> } | undefined
  private readonly pending = new Set<Promise<unknown>>()
  /** They stay whatever their size: calls must keep their order, and a file is empty for a moment while it is saved. */
  private readonly subjects = new Set<string>()
  private ending: NodeJS.Timeout | undefined

  constructor(private readonly workspace: Workspace) {}

  /** From the thread or from here. Both give JSON, so that a page gets the same at any size. */
  async answer(subject: string, area: string, name: string, input: unknown): Promise<Answer> {
    const { workspace } = this
    if (this.subjects.has(subject) || isLarge(workspace.files, subject)) {
      this.subjects.add(subject)
      const sent = await answering(() => this.send(area, name, input))
      return sent.ok ? sent.value : sent
    }
    // Another spec has been opened.
    if (area === 'specs') this.endSoon()
    return asAnswer(await answering(() => callByName(workspace, area, name, input)))
  }

  async dispose(): Promise<void> {
    clearTimeout(this.ending)
    // One of them may be saving what was typed.
    while (this.pending.size > 0) await Promise.allSettled(this.pending)
    this.subjects.clear()
    const { running } = this
    this.running = undefined
    await running?.worker.terminate()
  }

  private send(area: string, name: string, input: unknown): Promise<Answer> {
    clearTimeout(this.ending)
    const { thread } = (this.running ??= this.start())
    const answer = thread.call(area, name, input, runsOf(this.workspace).list())
    this.pending.add(answer)
    return answer.finally(() => this.pending.delete(answer))
  }

  private endSoon(): void {
    clearTimeout(this.ending)
    if (this.running) this.ending = setTimeout(() => void this.dispose(), LINGER_MS)
  }

  private start() {
    const { workspace } = this
    const { root, events } = workspace
    const workerData: ThreadOptions = { root }
    const worker = new Worker(join(appRoot, 'out/main/large-file-worker.cjs'), { workerData })
    const thread = createBirpc<OperationThread, ThreadListener>(
      {
        emit: (name, payload) => events.emit(name, payload),
        recordWritten: (change) => recordChanges.emit('written', { ...change, workspace }),
      },
      {
        post: (message) => worker.postMessage(message),
        on: (receive) => worker.on('message', receive),
        timeout: -1,
      },
    )
    // Its calls fail, and the next one starts another, since all that it knew is in the files.
    const forget = (error?: Error) => {
      if (this.running?.worker === worker) this.running = undefined
      if (!thread.$closed) thread.$close(error)
    }
    worker.on('error', (error: Error) => {
      log(error)
      forget(error)
    })
    worker.on('exit', () => forget())
    return { worker, thread }
  }
}

export const largeFileThreadOf = perWorkspace((workspace) => new LargeFileThread(workspace))
