import { parentPort, workerData } from 'node:worker_threads'
import { createBirpc } from 'birpc'
import type { Run } from '@core/runs/run'
import { answering, callByName } from '../operations/calling'
import { recordChanges } from '../workspace/record-writer'
import { Workspace } from '../workspace/workspace'
import { asAnswer, type OperationThread, type ThreadListener, type ThreadOptions } from './protocol'

const { root } = workerData as ThreadOptions
let knownRuns: Run[] = []
const workspace = new Workspace(root, { runsElsewhere: () => knownRuns })

const listener = createBirpc<ThreadListener, OperationThread>(
  {
    async call(area, name, input, runs) {
      knownRuns = runs
      return asAnswer(await answering(() => callByName(workspace, area, name, input)))
    },
  },
  {
    post: (message) => parentPort?.postMessage(message),
    on: (receive) => parentPort?.on('message', receive),
  },
)
workspace.events.onAny((name, payload) => void listener.emit.asEvent(name, payload as never))
recordChanges.on(
  'written',
  ({ spec, before, after }) => void listener.recordWritten.asEvent({ spec, before, after }),
)
