import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { folderWith, writeFiles } from '../fixtures/folders.ts'
import { gitIn, repoWith } from '../fixtures/git.ts'
import { timeSpecdesk } from './command-line.ts'
import { activeOf, open, ROW, untilIdle } from './desk.ts'
import { repeat, report } from './report.ts'
import { reportStalls, stallsDuring } from './stalls.ts'
import { folderNameOf, writer, writeSpecs } from './workspaces.ts'

export async function measureRepositories(units) {
  await measureUnrelatedFiles(units)
  await measureBranchSwitch(units)
}

function commitAll(folder) {
  gitIn(folder, 'add', '--all')
  gitIn(folder, '-c', 'gc.auto=0', 'commit', '--quiet', '--message=Everything')
}

/** Each spec has another title on the other branch. The lowest number is read last, so its row ends the wait. */
async function measureBranchSwitch({ B }) {
  const folder = writeSpecs(repoWith({ 'README.md': '' }), 1000)
  const branches = ['Amber', 'Birch']
  for (const [seed, branch] of branches.entries()) {
    gitIn(folder, 'switch', '--quiet', '--create', branch)
    const { spec } = writer(seed)
    for (let number = 1; number <= 1000; number++)
      writeFiles(folder, { [`${folderNameOf(number)}/spec.md`]: spec(`${branch} ${number}`) })
    commitAll(folder)
  }
  const desk = await open(folder)
  await desk.painted('[role=treeitem]', activeOf(1000))
  await untilIdle(desk.app)
  await desk.page.getByRole('tree', { name: 'Specs' }).press('End')
  const switches = await repeat(5, (index) => {
    const branch = branches[index % 2]
    const change = () => gitIn(folder, 'switch', '--quiet', branch)
    return stallsDuring(desk, () => desk.sinceChange(change, ROW, `001 ${branch} 1`))
  })
  reportStalls('A branch switch that changes 1,000 specs, to the last row', switches, B)
  await desk.app.close()
}

/** Ten files in each of 20,000 folders, four levels down, and none of them ignored. */
function writeUnrelatedFiles(folder) {
  for (let index = 0; index < 20_000; index++) {
    const path = join(folder, `packages/p${index % 100}/src/area${Math.floor(index / 2000)}/part${index}`)
    mkdirSync(path, { recursive: true })
    for (let file = 0; file < 10; file++) writeFileSync(join(path, `file${file}.ts`), '')
  }
}

async function measureUnrelatedFiles({ B }) {
  const folder = writeSpecs(repoWith({ 'README.md': '' }), 41)
  writeUnrelatedFiles(folder)
  commitAll(folder)
  const among = '41 specs among 200,000 files'
  let data
  async function launch(home) {
    const { app, sinceLaunch } = await open(folder, (data = home))
    const time = await sinceLaunch('[role=treeitem]', activeOf(41))
    await app.close()
    return time
  }
  report(`Launch with an empty cache, ${among}`, await repeat(3, () => launch(folderWith())), B, 2)
  report(`Launch to the list, opened before, ${among}`, await repeat(5, () => launch(data)), B, 1.5)
  report(`\`specdesk list\`, ${among}`, await timeSpecdesk(folder, ['list'], 5), B)

  const desk = await open(folder, data)
  await desk.painted(ROW)
  // A new folder has the whole tree surveyed and watched afresh, as a launch does.
  const added = await repeat(5, (index) => {
    const title = `Fresh ${index}`
    const add = () => writeFiles(folder, { [`${folderNameOf(42 + index)}/spec.md`]: `# ${title}\n` })
    return stallsDuring(desk, () => desk.sinceChange(add, ROW, title))
  })
  reportStalls(`New spec folder to the sidebar, ${among}`, added, B)
  await desk.app.close()
}
