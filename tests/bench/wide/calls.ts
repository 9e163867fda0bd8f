import { gitIn } from '../../fixtures/git.ts'
import { watchForStalls } from '../stalls.ts'
import { folderNameOf } from '../workspaces.ts'
import { call, openProject } from './project-window.ts'
import { DELTA, DESCRIPTION, times, WORK } from './projects.ts'
import { measureCases, sampled, timed } from './table.ts'

const spec = WORK
const ofWork = (...names) => Object.fromEntries(names.map((name) => [name, () => ({ spec })]))
const ofFolder = (...names) => Object.fromEntries(names.map((name) => [name, () => ({})]))
const undone = (input, after) => Object.assign(input, { after })

/** The page's calls whose work depends on the folder, each with the input of its nth sample. */
const CALLS = {
  project: {
    ...ofWork('specs.show', 'overview.read', 'checks.taskList', 'exporting.page'),
    ...ofWork('comments.list', 'revisions.status', 'revisions.markReviewed'),
    ...ofWork('history.commits', 'history.changes', 'worktrees.preview'),
    ...ofWork('proof.changes', 'proof.verify', 'pipelines.waves', 'review.show'),
    'review.approve': undone(() => ({ spec }), 'review.clear'),
    'review.request': (n) => ({ spec, id: `FR-00${n + 1}`, text: 'Say how long.' }),
    'review.edit': (n) => ({ spec, id: 'FR-021', text: `System MUST keep ${n} orders` }),
    'comments.add': () => ({ spec, line: 6, text: 'Why?' }),
    'proof.patch': (n, { folder, source }) => ({
      from: gitIn(folder, 'rev-parse', 'HEAD').trim(),
      to: null,
      path: source(n),
    }),
    'home.signOffs': (n, { size }) => ({ specs: times(size.specs, (at) => folderNameOf(at + 1)) }),
    ...ofFolder('living.list', 'living.orphans', 'living.drift', 'living.coverage', 'living.adoptable'),
    'living.fold': undone(() => ({ spec: DELTA }), 'living.unfold'),
    'steering.list': () => ({ provider: 'claude' }),
  },
  '5,000 specs': {
    ...ofFolder('creation.projects', 'current.read'),
    'checks.similar': (n) => ({ description: `${DESCRIPTION} ${n}` }),
    'living.previewFold': () => ({ spec: DELTA }),
    'lifecycle.complete': (n) => ({ spec: folderNameOf(12 + n * 10), evenUnfinished: true, fold: 'force' }),
    // Last, since the window then looks through the whole folder again.
    'creation.create': () => ({ description: DESCRIPTION }),
  },
  '10,000 entries': {
    ...ofWork('specs.show', 'overview.read'),
    'comments.add': () => ({ spec, line: 6, text: 'Why?' }),
    'lifecycle.setStatus': () => ({ spec, status: 'implementing' }),
  },
}

/** From the page's call to its answer. What the page then draws is measured by the screens. */
export async function measureCalls({ B }) {
  async function connect(project) {
    const { app, page } = await openProject(project)
    const sample = (one, name) =>
      sampled(one, async (n) => {
        const input = one(n, project)
        await app.evaluate(watchForStalls)
        const { time } = await timed(() => call(page, name, input))
        const main = await app.evaluate(() => globalThis.longestStall())
        if (one.after) await call(page, one.after, input)
        return { time, main }
      })
    return { sample, close: () => app.close() }
  }
  for (const [pair, cases] of Object.entries(CALLS))
    await measureCases({ through: 'Call from the page', unit: B, pair, cases, connect, isCode: true })
}
