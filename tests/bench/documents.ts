import { folderWith, readText, writeFiles } from '../fixtures/folders.ts'
import { clickSpec, open, ROW, untilIdle } from './desk.ts'
import { repeat, report } from './report.ts'
import { writer, writeSpecs } from './workspaces.ts'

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
