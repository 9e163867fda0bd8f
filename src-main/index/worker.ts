import { statSync } from 'node:fs'
import { parentPort, workerData } from 'node:worker_threads'
import { createBirpc } from 'birpc'
import { WorkspaceFiles } from '../workspace/files'
import { SpecCache } from './cache'
import { Indexer } from './indexer'
import type { IndexListener, IndexOptions, IndexThread } from './protocol'

const { root, cacheFile } = workerData as IndexOptions
// Any new build may read the same files differently.
const cache = new SpecCache(cacheFile, String(statSync(import.meta.filename).ctimeMs))
const indexer = new Indexer(
  new WorkspaceFiles(root),
  cache,
  (patch) => void listener.changed.asEvent(patch),
  ({ ignored, links }) => void listener.surveyed.asEvent({ ignored, links }),
)

const thread: IndexThread = {
  snapshot: () => indexer.snapshot(),
  refresh: (paths) => indexer.refresh(paths),
  close: () => cache.close(),
}

const listener = createBirpc<IndexListener, IndexThread>(thread, {
  post: (message) => parentPort?.postMessage(message),
  on: (receive) => parentPort?.on('message', receive),
})
