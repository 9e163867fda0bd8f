import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { specdeskJson } from '../fixtures/cli'
import { CORPUS, NO_CORPUS } from '../fixtures/corpus'
import { expect, test } from '../fixtures/desk'
import { stateOf } from '../fixtures/folders'

for (const name of ['companion', 'furryfriends']) {
  test(`every spec of ${name} opens, and reading changes no file`, async ({ desk }) => {
    test.skip(!CORPUS, NO_CORPUS)
    const folder = join(CORPUS, name)
    const before = stateOf(folder)
    const specs = specdeskJson(folder, ['list'], desk.env).filter(({ path }) => path.startsWith('specs/'))
    expect(specs).toHaveLength(readdirSync(join(folder, 'specs')).length)

    const page = await desk.launch(folder)
    await expect(desk.tree.getByRole('treeitem').first()).toBeVisible()
    for (const { path, title } of specs) {
      await desk.app.evaluate(
        ({ app }, document) => app.emit('second-instance', {}, [], '', { path: document }),
        join(folder, path, firstDocumentOf(join(folder, path))),
      )
      await expect(page.getByRole('heading', { level: 1 }).first()).toHaveText(title)
      await expect(desk.article).toBeVisible()
    }
    await desk.quit()
    expect(stateOf(folder)).toEqual(before)
  })
}

const firstDocumentOf = (spec) =>
  ['spec.md', 'plan.md', 'tasks.md'].find((file) => readdirSync(spec).includes(file))
