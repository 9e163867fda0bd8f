import { getPriority, setPriority } from 'node:os'
import { parentPort, workerData } from 'node:worker_threads'
import { createBirpc } from 'birpc'
import { orElse } from '../system/errors'
import { surveyFolder } from '../workspace/discovery'
import { Workspace } from '../workspace/workspace'
import { cachePathOf, cacheVersion } from './cache-location'
import { Indexer } from './indexer'
import { ListFeed } from './list-feed'
import type { IndexListener, IndexOptions, IndexThread } from './protocol'
import type { Searcher } from './searcher'
import type { WordIndex } from './word-index'

// A scan gives way to the window. Only on Linux does this concern one thread, and not the whole process.
if (process.platform === 'linux') orElse(() => setPriority(getPriority() + 5), undefined)

const { root } = workerData as IndexOptions
const workspace = new Workspace(root)
const { files } = workspace
const feed = new ListFeed((patch) => void listener.changed.asEvent(patch))

// Each is made on first use: the list does not wait for search, and `specdesk search` needs no list.
let indexer: Indexer | undefined
const list = () =>
  (indexer ??= new Indexer(files, feed, ({ ignored, links }) => {
    void listener.surveyed.asEvent({ ignored, links })
  }))

let words: WordIndex | undefined
let searcher: Searcher | undefined
async function search(): Promise<Searcher> {
  const [{ Searcher }, { WordIndex }] = await Promise.all([import('./searcher'), import('./word-index')])
  words ??= new WordIndex(`${cachePathOf(root)}-words.sqlite`, cacheVersion())
  searcher ??= new Searcher(files, words)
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
  prepareList: () => list().prepare(),
  opening: (sort) => list().opening(sort),
  follow: () => feed.follow(),
  refresh(paths) {
    searcher?.invalidate(paths)
    return list().refresh(paths)
  },
  prepareSearch: async () => (await search()).catchUp(),
  lines: async (query, limit) => (await search()).lines(query, limit),
  requirements: async (query, limit, near) => (await search()).requirements(query, limit, near),
  close() {
    indexer?.save()
    words?.close()
  },
}

const listener = createBirpc<IndexListener, IndexThread>(thread, {
  post: (message) => parentPort?.postMessage(message),
  on: (receive) => parentPort?.on('message', receive),
})
