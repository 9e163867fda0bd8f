import { setTimeout as delay } from 'node:timers/promises'
import { folderWith, readText, writeFiles } from '../fixtures/folders.ts'
import { APP, launch, memoryOf, processorTimeOf } from './app.ts'
import { repeat, report } from './report.ts'
import { folderNameOf, writer, writeSpecs } from './workspaces.ts'

const ROW = '[role=treeitem][aria-level="2"]'
const open = (folder, data = folderWith()) => launch([APP, folder], { SPECDESK_HOME: data })
const clickSpec = (page, name) => () => page.getByRole('treeitem', { name }).first().click()
const activeOf = (count) => `Active · ${count - Math.floor(count / 5)}`

export async function measureLists({ B }) {
  for (const count of [41, 1000, 5000]) {
    const folder = writeSpecs(folderWith(), count)
    const specs = `${count.toLocaleString('en')} specs`
    let data
    const cold = await repeat(3, async () => {
      const { app, sinceLaunch } = await open(folder, (data = folderWith()))
      const times = [await sinceLaunch(ROW), await sinceLaunch('[role=treeitem]', activeOf(count))]
      await app.close()
      return times
    })
    report(
      `Launch with an empty cache, first rows, ${specs}`,
      cold.map(([first]) => first),
      B,
      2,
    )
    report(
      `Launch with an empty cache, all ${specs}`,
      cold.map(([, all]) => all),
      B,
      count === 1000 ? 4 : undefined,
    )

    const warm = await repeat(5, async () => {
      const { app, sinceLaunch } = await open(folder, data)
      const time = await sinceLaunch('[role=treeitem]', activeOf(count))
      await app.close()
      return time
    })
    report(`Launch to the list, opened before, ${specs}`, warm, B, 1.5)

    const desk = await open(folder, data)
    await desk.painted(ROW)
    await untilIdle(desk.app)
    const added = await repeat(5, async (index) => {
      const title = `Fresh ${index}`
      const add = () =>
        writeFiles(folder, {
          [`${folderNameOf(count + 1 + index)}/spec.md`]: `# ${title}\n\nA striped${index} zebra${index}.\n`,
        })
      const time = await desk.sinceChange(add, ROW, title)
      await untilIdle(desk.app)
      return time
    })
    report(`New spec folder to the sidebar, ${specs}`, added, B, 0.2)

    await desk.page.keyboard.press('ControlOrMeta+K')
    const searches = await repeat(5, async (index) => {
      await untilIdle(desk.app)
      const type = () => desk.page.getByRole('combobox').fill(`zebra${index}`)
      return desk.sinceInput(type, '[role=option]', `striped${index}`)
    })
    report(`Search, key to results, ${specs}`, searches, B, 0.15)
    await desk.app.close()
  }
}

export async function measureDocuments({ B }) {
  const { spec, tasks, diagram } = writer(2)
  const folder = writeSpecs(folderWith(), 8)
  for (let index = 0; index < 6; index++) {
    writeFiles(folder, {
      [`specs/10${index}-drawn/spec.md`]: `# Drawn ${index}\n\n${diagram().replace('n1[', `n1[Drawn ${index} `)}\n\n${spec('Rest')}`,
      [`specs/20${index}-long/tasks.md`]: `${tasks(`Long ${index}`, 2000, 0).replace('T001', `T001 Long ${index}`)}\n`,
      [`specs/20${index}-long/.spec-context.json`]: { specName: `Long ${index}` },
      [`specs/30${index}-usual/spec.md`]: spec(`Usual ${index}`).replace(
        'System MUST',
        `Usual ${index} MUST`,
      ),
    })
  }
  const { app, page, painted, sinceInput, sinceChange } = await open(folder)
  await painted(ROW, 'Usual 5')
  const clicks = (name, selector) =>
    repeat(6, async (index) => {
      await untilIdle(app)
      return sinceInput(clickSpec(page, `${name} ${index}`), selector, `${name} ${index}`)
    })
  const edits = (path, words) =>
    repeat(5, async (index) => {
      await untilIdle(app)
      const edit = () =>
        writeFiles(folder, { [path]: readText(folder, path).replace(words, `${words} Edit ${index}`) })
      return sinceChange(edit, 'article', `Edit ${index}`)
    })

  report('Click to a typical spec', await clicks('Usual', 'article'), B, 0.1)
  const usual = 'specs/305-usual/spec.md'
  report('Outside edit to the open document', await edits(usual, 'Usual 5 MUST'), B, 0.15)
  report(
    'Click to a 12-node diagram, after the first',
    (await clicks('Drawn', 'article svg')).slice(1),
    B,
    0.25,
  )
  report('Click to a list of 2,000 tasks', await clicks('Long', 'article'), B, 0.3)
  const long = 'specs/205-long/tasks.md'
  report('Outside edit to a list of 2,000 tasks', await edits(long, 'T002'), B, 0.3)
  await app.close()
}

/** The agent is a script that notes the time as its last act. */
export async function measureRuns({ B }) {
  const folder = folderWith()
  for (let index = 0; index < 5; index++)
    writeFiles(folder, { [`specs/00${index}-run/spec.md`]: writer(index).spec(`Run ${index}`) })
  const script = 'echo "# Plan" > "$SPECDESK_SPEC/plan.md"; sleep 1; date +%s%3N > ended'
  const settings = {
    aiProvider: 'script',
    customProviders: [{ id: 'script', command: ['sh', '-c', script, 'sh', '{prompt}'] }],
  }
  const { app, page, painted } = await open(folder, folderWith({ 'settings.json': settings }))
  await page.evaluate(() => window.specdesk.call('workspace', 'trust', {}))
  const times = await repeat(5, async (index) => {
    await clickSpec(page, `Run ${index}`)()
    await painted('h1', `Run ${index}`)
    await page
      .getByRole('region', { name: 'Next step' })
      .getByRole('button', { name: 'Plan', exact: true })
      .click()
    await painted('[aria-label=Status]', 'Planning')
    return (await painted('[aria-label=Status]', 'Planned')) - Number(readText(folder, 'ended'))
  })
  report("Agent's turn ends to step shown as done", times, B, 0.3)
  await app.close()
}

export async function measureMemory({ M }) {
  const folder = writeSpecs(folderWith(), 1000)
  const { app, page, painted } = await open(folder)
  await painted('[role=treeitem]', activeOf(1000))
  await clickSpec(page, 'Feature 999')()
  await painted('article')
  await untilIdle(app)
  report('Memory, 1,000 specs and one open', [memoryOf(app)], M, 1.4)

  for (let number = 998, opened = 0; opened < 200; number--) {
    if (number % 5 === 0) continue
    await page.evaluate(
      (path) => window.specdesk.call('desktop', 'open', { path }),
      `${folder}/${folderNameOf(number)}/spec.md`,
    )
    await painted('h1', `Feature ${number}`)
    opened++
  }
  await untilIdle(app)
  report('Memory after 200 more, opened in turn', [memoryOf(app)], M, 1.4)

  await delay(5000)
  const before = processorTimeOf(app)
  await delay(5000)
  report('Processor time in 5 idle seconds', [processorTimeOf(app) - before], {
    name: 'of a core',
    value: 5000,
  })
  await app.close()
}

/** Waits until the app has stopped working, so that one sample does not pay for the one before. */
async function untilIdle(app) {
  for (let before = -Infinity; processorTimeOf(app) - before > 20; await delay(250))
    before = processorTimeOf(app)
}
