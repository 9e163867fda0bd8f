import { execFileSync } from 'node:child_process'
import { join } from 'node:path'
import { CORPUS, NO_CORPUS } from '../fixtures/corpus.ts'
import { folderWith } from '../fixtures/folders.ts'
import { APP } from './app.ts'
import { median, repeat, report } from './report.ts'
import { folderNameOf, writeSpecs } from './workspaces.ts'

export async function measureCommandLine() {
  const { ELECTRON_RUN_AS_NODE, ...env } = {
    ...process.env,
    SPECDESK_HOME: folderWith(),
    OPENSPEC_TELEMETRY: '0',
    DO_NOT_TRACK: '1',
  }
  const time = (cwd, args, count = 9) =>
    repeat(count, (index) => {
      const start = performance.now()
      execFileSync(
        'node',
        args.map((word) => word.replace('{n}', index)),
        { cwd, env, maxBuffer: 2 ** 28 },
      )
      return performance.now() - start
    })
  const specdesk = (cwd, args, count?) => time(cwd, [join(APP, 'bin/specdesk.js'), ...args], count)

  const bare = await time(APP, ['-e', ''], 15)
  const N = { name: 'N', value: median(bare) }
  report('Bare `node` start', bare, N)
  for (const count of [41, 1000]) {
    const folder = writeSpecs(folderWith(), count)
    const specs = `${count.toLocaleString('en')} specs`
    report(
      `\`specdesk record\`, ${specs}`,
      await specdesk(folder, ['record', folderNameOf(1), '--decision', 'Choice {n}']),
      N,
      3,
    )
    report(`\`specdesk show\`, ${specs}`, await specdesk(folder, ['show', '1']), N)
    report(`\`specdesk list\`, ${specs}`, await specdesk(folder, ['list'], 3), N)
  }

  if (!CORPUS) return console.error(`The OpenSpec row is left out: ${NO_CORPUS}.`)
  const workspace = join(CORPUS, 'openspec')
  const theirs = await time(workspace, [
    join(APP, 'node_modules/@fission-ai/openspec/bin/openspec.js'),
    'list',
  ])
  const O = { name: 'O', value: median(theirs) }
  report("`openspec list` on OpenSpec's own workspace", theirs, O)
  report('`specdesk list` on the same', await specdesk(workspace, ['list']), O, 0.5)
}
