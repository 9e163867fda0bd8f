import { folderWith, readText, writeFiles } from '../fixtures/folders.ts'
import { clickSpec, open, ROW, untilIdle } from './desk.ts'
import { repeat } from './report.ts'
import { reportStalls, stallsDuring } from './stalls.ts'
import { writer, writeSpecs } from './workspaces.ts'

const count = (number) => number.toLocaleString('en')

/** Three specs of one document each, in a window of their own. Each names itself in its first line of text. */
async function deskWith(file, textOf, recordOf = () => ({})) {
  const folder = writeSpecs(folderWith(), 1)
  for (let index = 0; index < 3; index++) {
    const text = textOf(`Large ${index}`).replace('\n', `\n\nStart of Large ${index}.\n`)
    writeFiles(folder, {
      [`specs/10${index}-large/${file}`]: text,
      [`specs/10${index}-large/.spec-context.json`]: { specName: `Large ${index}`, ...recordOf(text) },
    })
  }
  const desk = await open(folder)
  await desk.painted(ROW, 'Large 2')
  await desk.painted('[role=treeitem]', 'Active · 4')
  return { ...desk, folder, path: `specs/102-large/${file}` }
}

const measure = async (what, desk, B, act) =>
  reportStalls(what, await repeat(3, (index) => stallsDuring(desk, () => act(index))), B)

const opening =
  ({ page, sinceInput }, selector = 'article', text?) =>
  (index) =>
    sinceInput(clickSpec(page, `Large ${index}`), selector, text?.(index) ?? `Start of Large ${index}`)

const editing =
  ({ folder, path, sinceChange }) =>
  (index) => {
    const text = readText(folder, path).replace('Start of', `Edit ${index} Start of`)
    return sinceChange(() => writeFiles(folder, { [path]: text }), 'article', `Edit ${index}`)
  }

/** With the wheel, and then by dragging the bar far down. It ends at the top again. */
async function scroll({ page }) {
  await page.mouse.move(800, 400)
  for (let turn = 0; turn < 30; turn++) await page.mouse.wheel(0, 300)
  for (const share of [0.2, 0.4, 0.6, 0.8, 1, 0])
    await page.evaluate((share) => {
      const scroller = document.querySelector('.document .scroller')
      scroller.scrollTop = share * scroller.scrollHeight
      return new Promise((done) => requestAnimationFrame(() => setTimeout(done)))
    }, share)
}

export async function measureTaskList(B, tasks, size = `${count(tasks)} tasks`) {
  const desk = await deskWith('tasks.md', (title) => {
    const lines = writer(3).tasks(title, tasks, 0).split('\n')
    return [...lines, '', 'A quagga0, two quagga1 quagga1, three quagga2 quagga2 quagga2.'].join('\n')
  })
  const { app, page, sinceInput } = desk
  await measure(`Open ${size}`, desk, B, opening(desk))
  await measure(`Outside edit, ${size}`, desk, B, editing(desk))
  await measure(`Tick a task, ${size}`, desk, B, (index) =>
    sinceInput(() => page.locator('.task > input').nth(index).click(), '.task.done', `T00${index + 1}`),
  )
  await measure(`Scroll, ${size}`, desk, B, () => scroll(desk))

  await page.keyboard.press('ControlOrMeta+F')
  await measure(`Find, key to count, ${size}`, desk, B, (index) =>
    sinceInput(
      () => page.locator('[role=search] input').fill(`quagga${index}`),
      '[role=search]',
      `1 of ${index + 1}`,
    ),
  )
  await page.keyboard.press('Escape')

  await page.keyboard.press('ControlOrMeta+E')
  await desk.painted('.cm-line')
  await untilIdle(app)
  await measure(`Type in the editor, last key of ten, ${size}`, desk, B, async (index) => {
    await page.keyboard.type('some word', { delay: 60 })
    return sinceInput(() => page.keyboard.type(String(index)), '.cm-activeLine', `word${index}`)
  })
  await app.close()
}

/** A specification of about this many characters, with a requirement every few lines. */
function specOf(title, length) {
  const { spec } = writer(4)
  let [text, number] = [spec(title), 0]
  while (text.length < length) text += `\n\n${spec(title).replace(/^.*\n/, '')}`
  return text.replace(/FR-\d+|SC-\d+/g, () => `FR-${String(++number).padStart(3, '0')}`)
}

export async function measureComments(B, comments) {
  const commentsOn = (text) => {
    const lines = text
      .split('\n')
      .flatMap((words, at) => (words.startsWith('- ') ? { words, line: at + 1 } : []))
    const title = /Large \d/.exec(text)[0]
    return Array.from({ length: comments }, (_, at) => {
      const { words, line } = lines[Math.floor((at * lines.length) / comments)]
      const anchor = { heading: null, blockText: words, line }
      return {
        id: `ref-${at}`,
        doc: 'spec',
        comment: `On ${title}: ${writer(at).words(9)}`,
        status: 'pending',
        anchor,
      }
    })
  }
  const desk = await deskWith(
    'spec.md',
    (title) => specOf(title, comments * 80),
    (text) => ({ reviewComments: commentsOn(text) }),
  )
  const size = `${count(comments)} comments`
  await measure(
    `Open a document with ${size}`,
    desk,
    B,
    opening(desk, '[role=note]', (index) => `On Large ${index}`),
  )
  await measure(`Outside edit, ${size}`, desk, B, editing(desk))
  await measure(`Scroll, ${size}`, desk, B, () => scroll(desk))
  await desk.app.close()
}

export async function measureLongSpec(B, megabytes) {
  const desk = await deskWith('spec.md', (title) => specOf(title, megabytes * 1e6))
  await measure(`Open a specification of ${megabytes} MB`, desk, B, opening(desk))
  await measure(`Outside edit, a specification of ${megabytes} MB`, desk, B, editing(desk))
  await desk.app.close()
}

export async function measureLongLists({ B }) {
  for (const tasks of [2000, 20_000]) await measureTaskList(B, tasks)
}

export async function measureManyComments({ B }) {
  for (const comments of [500, 5000]) await measureComments(B, comments)
}

export async function measureLargestDocuments({ B }) {
  await measureTaskList(B, 75_000, '75,000 tasks (9.7 MB)')
  for (const megabytes of [1, 10]) await measureLongSpec(B, megabytes)
}
