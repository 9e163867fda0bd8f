import { sandboxProblem } from '../../src-main/red-check/sandbox'
import { axeFindings } from '../fixtures/axe'
import { expect, test } from '../fixtures/desk'
import { WALKS } from '../fixtures/screens'

for (const [name, walk] of Object.entries(WALKS)) {
  test(`axe finds nothing serious in any theme: ${name}`, async ({ desk }) => {
    const problem = ['acceptance tests', 'a bug'].includes(name) ? await sandboxProblem() : null
    test.skip(problem !== null, problem)
    const found = []
    await walk(desk, async (screen) => {
      for (const finding of await axeFindings(desk.page)) found.push(`${screen}, ${finding}`)
    })
    expect(found).toEqual([])
  })
}
