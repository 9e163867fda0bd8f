import { statSync } from 'node:fs'
import { parentPort, workerData } from 'node:worker_threads'
import { createBirpc } from 'birpc'
import { surveyFolder } from '../workspace/discovery'
import { Workspace } from '../workspace/workspace'
import { SpecCache } from './cache'
import type { CacheDatabase } from './database'
import { Indexer } from './indexer'
import type { IndexListener, IndexOptions, IndexThread } from './protocol'
import { Searcher } from './searcher'
import { WordIndex } from './word-index'

const { root, cachePath } = workerData as IndexOptions
const workspace = new Workspace(root)
const { files } = workspace
// Any new build may read the same files differently.
const version = String(statSync(import.meta.filename).ctimeMs)
const opened: CacheDatabase[] = []

function closedAtTheEnd<T extends CacheDatabase>(database: T): T {
  opened.push(database)
  return database
}

// Each is made on first use: the list does not wait for search, and `specdesk search` needs no list.
let indexer: Indexer | undefined
const list = () =>
  (indexer ??= new Indexer(
    files,
    closedAtTheEnd(new SpecCache(`${cachePath}.sqlite`, version)),
    (patch) => void listener.changed.asEvent(patch),
    ({ ignored, links }) => void listener.surveyed.asEvent({ ignored, links }),
  ))

let searcher: Searcher | undefined
function search(): Searcher {
  searcher ??= new Searcher(files, closedAtTheEnd(new WordIndex(`${cachePath}-words.sqlite`, version)))
  // With no list to keep current, nobody tells us of changes.
  if (!indexer) searcher.invalidate()
  return searcher
}

const thread: IndexThread = {
  async perform(...call) {
    const { answering, callByName } = await import('../operations/calling')
    return answering(() => callByName(workspace, ...call))
  },
  survey: () => surveyFolder(files),
  snapshot: () => list().snapshot(),
  refresh(paths) {
    searcher?.invalidate()
    return list().refresh(paths)
  },
  prepareSearch: () => search().catchUp(),
  lines: (query, limit) => search().lines(query, limit),
  requirements: (query, limit, near) => search().requirements(query, limit, near),
  close: () => opened.forEach((database) => database.close()),
}

const listener = createBirpc<IndexListener, IndexThread>(thread, {
  post: (message) => parentPort?.postMessage(message),
  on: (receive) => parentPort?.on('message', receive),
})
