import { open, ROW, untilIdle } from '../desk.ts'

/** A window on a project, once it has read all the specs. */
export async function openProject({ folder, data }) {
  const desk = await open(folder, data)
  await desk.painted(ROW)
  // A search waits until the words are indexed.
  await call(desk.page, 'search.lines', { words: 'refund', limit: 1 })
  await untilIdle(desk.app)
  return desk
}

/** Calls an operation as the page does. Its result stays there, since fetching it would take time too. */
export async function call(page, name, input) {
  const failure = await page.evaluate(
    async ([area, name, input]) => {
      const answer = await window.specdesk.call(area, name, input)
      return (typeof answer === 'string' ? JSON.parse(answer) : answer).message
    },
    [...name.split('.'), input],
  )
  if (failure) throw new Error(`${name}: ${failure}`)
}
