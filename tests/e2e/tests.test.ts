import { scriptedAuthors, SPEC, STORIES, taxReply, totalTest, UNBUILT } from '../fixtures/acceptance'
import { specdesk } from '../fixtures/cli'
import { expect, test } from '../fixtures/desk'
import { writeFiles } from '../fixtures/folders'
import { gitIn, repoWith } from '../fixtures/git'

const WRITTEN = { timeout: 45_000 }

const button = (within, name) => within.getByRole('button', { name, exact: true })

async function openTests(desk, before) {
  const folder = repoWith(UNBUILT)
  const authors = scriptedAuthors(before)
  writeFiles(desk.data, { 'settings.json': authors.settings })
  specdesk(folder, ['trust'], { SPECDESK_HOME: desk.data })
  const page = await desk.launch(folder)
  await desk.openSpec(/Shopping cart/)
  await desk.openDocument('Tests')
  const view = page.getByRole('region', { name: 'Tests' })
  return { folder, authors, page, view, story: view.getByRole('group', { name: 'US1', exact: true }) }
}

test('tests are written, a reading is picked, and one is commented on, edited and rejected', async ({
  desk,
}) => {
  test.slow()
  const { folder, authors, page, view, story } = await openTests(desk, '')
  authors.answer({ A: taxReply(12, totalTest('empty', 'US1-2', 0, 0)), B: taxReply(11) })
  await button(view, 'Write Tests').click()
  const readings = story.getByRole('group', { name: 'Readings of US1-1' })
  await expect(readings).toContainText(/Reading A12.*Reading B11/, WRITTEN)
  await expect(view.getByRole('alert')).toContainText('"US1-1", which is no scenario of US2', WRITTEN)
  const [tax, empty] = ['tax', 'empty'].map((name) =>
    story.getByRole('group', { name: `test/${name}.test.js` }),
  )
  await expect(empty).toContainText('No evidence')
  await expect(tax.locator('.hljs-keyword').first()).toHaveText('import')
  await expect(story.getByRole('listitem').filter({ hasText: 'Uncovered' })).toContainText('US1-2')
  await page.getByRole('button', { name: /^Home/ }).click()
  await expect(page.getByRole('region', { name: 'Needs you' })).toContainText('Two readings of US1')
  await button(page, 'Pick a Reading').click()
  await button(readings, 'Pick A').click()
  await expect(story).toContainText('Written')

  await button(tax, 'Comment on line 5').focus()
  for (const key of ['ArrowDown', 'Enter']) await page.keyboard.press(key)
  await tax.getByRole('textbox').fill('Tax is 25%')
  await page.keyboard.press('Enter')
  await expect(tax.getByRole('note')).toContainText('Tax is 25%Pending')
  await expect(button(tax, 'Comment on line 6')).toBeFocused()
  await button(empty, 'Reject').click()
  await empty.getByRole('textbox').fill('Zero proves nothing')
  await page.keyboard.press('Enter')
  await expect(story.getByRole('list', { name: 'Discarded tests' })).toContainText('Zero proves nothing')

  authors.answer({ A: taxReply(12.5) })
  await button(view, 'Send Comments · 1').click()
  await expect(tax).toContainText('total(10), 12.5', WRITTEN)
  expect(authors.prompts('A')[0]).toMatch(/is read as: 12[^]*Tax is 25%[^]*Zero proves nothing/)

  await button(tax, 'Edit').click()
  await tax.getByRole('textbox').fill(totalTest('tax', '', 10, 10).content)
  await page.keyboard.press('ControlOrMeta+s')
  await expect(tax).toContainText(/edited.*No evidence/, WRITTEN)
  await expect(story).toContainText('None is red')
  expect(gitIn(folder, 'status', '--porcelain')).toBe('')

  writeFiles(folder, { [`${SPEC}/spec.md`]: STORIES.replace('tax is added', 'it costs 12') })
  await expect(story).toContainText('The story was reworded')
})

test('writing can be stopped, and a plan warning offers the task at which tests are written', async ({
  desk,
}) => {
  const { page, view, story } = await openTests(desk, 'sleep 600')
  await button(view, 'Write Tests').click()
  await expect(story).toContainText('Two authors are writing')
  await button(view, 'Stop').click()
  await expect(button(view, 'Write Tests')).toBeVisible(WRITTEN)
  await expect(story).toContainText('No tests')
  await expect(page.getByRole('alert')).toHaveCount(0)

  await desk.openDocument('Tasks')
  await button(page, "Write US1's Tests Here").click()
  await desk.openDocument('Tests')
  await expect(story).toContainText("A run writes this story's tests at T001.")
  await button(story, 'Revoke').click()
  await expect(story).not.toContainText('T001')
})
