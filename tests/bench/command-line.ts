import { execFileSync } from 'node:child_process'
import { join } from 'node:path'
import { CORPUS, NO_CORPUS } from '../fixtures/corpus.ts'
import { folderWith } from '../fixtures/folders.ts'
import { APP } from './app.ts'
import { median, repeat, report } from './report.ts'
import { folderNameOf, writeSpecs } from './workspaces.ts'

/** Runs `node` with these words. A `{n}` in one stands for the sample's number. */
function time(cwd, args, count = 9, dataOf = once(folderWith)) {
  const { ELECTRON_RUN_AS_NODE, ...inherited } = {
    ...process.env,
    OPENSPEC_TELEMETRY: '0',
    DO_NOT_TRACK: '1',
  }
  return repeat(count, (index) => {
    const env = { ...inherited, SPECDESK_HOME: dataOf() }
    const start = performance.now()
    execFileSync(
      'node',
      args.map((word) => word.replace('{n}', index)),
      { cwd, env, maxBuffer: 2 ** 28 },
    )
    return performance.now() - start
  })
}

function once(make) {
  const made = make()
  return () => made
}

export const timeSpecdesk = (cwd, args, count?, dataOf?) =>
  time(cwd, [join(APP, 'bin/specdesk.js'), ...args], count, dataOf)

export async function measureCommandLine() {
  const bare = await time(APP, ['-e', ''], 15)
  const N = { name: 'N', value: median(bare) }
  report('Bare `node` start', bare, N)
  for (const count of [41, 1000]) {
    const folder = writeSpecs(folderWith(), count)
    const specs = `${count.toLocaleString('en')} specs`
    report(
      `\`specdesk record\`, ${specs}`,
      await timeSpecdesk(folder, ['record', folderNameOf(1), '--decision', 'Choice {n}']),
      N,
      3,
    )
    report(`\`specdesk show\`, ${specs}`, await timeSpecdesk(folder, ['show', '1']), N)
    report(`\`specdesk list\`, ${specs}`, await timeSpecdesk(folder, ['list']), N)
    report(`The same with an empty cache`, await timeSpecdesk(folder, ['list'], 3, folderWith), N)
  }

  if (!CORPUS) return console.error(`The OpenSpec row is left out: ${NO_CORPUS}.`)
  const workspace = join(CORPUS, 'openspec')
  const theirs = await time(workspace, [
    join(APP, 'node_modules/@fission-ai/openspec/bin/openspec.js'),
    'list',
  ])
  const O = { name: 'O', value: median(theirs) }
  report("`openspec list` on OpenSpec's own workspace", theirs, O)
  report('`specdesk list` on the same', await timeSpecdesk(workspace, ['list']), O, 0.5)
  report('The same with an empty cache', await timeSpecdesk(workspace, ['list'], 9, folderWith), O)
}
