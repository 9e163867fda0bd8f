import { folderWith, readText, writeFiles } from '../fixtures/folders.ts'
import { activeOf, clickSpec, open, ROW, untilIdle } from './desk.ts'
import { repeat, report } from './report.ts'
import { folderNameOf, writer, writeSpecs } from './workspaces.ts'

export async function measureLists({ B }) {
  for (const count of [41, 1000, 5000]) {
    const folder = writeSpecs(folderWith(), count)
    const specs = `${count.toLocaleString('en')} specs`
    let data
    const cold = await repeat(5, async () => {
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
      // As while an agent works: the index has an edit to catch up with.
      writeFiles(folder, { [`${folderNameOf(1)}/plan.md`]: `# Plan ${index}\n` })
      await untilIdle(desk.app)
      const type = () => desk.page.getByRole('combobox').fill(`zebra${index}`)
      return desk.sinceInput(type, '[role=option]', `striped${index}`)
    })
    report(`Search after an edit, key to results, ${specs}`, searches, B, 0.15)
    await desk.app.close()
  }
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
  await page.evaluate(() => window.specdesk.call('trust', 'give', {}))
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
