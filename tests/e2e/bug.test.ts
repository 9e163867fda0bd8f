import { sandboxProblem } from '../../src-main/red-check/sandbox'
import { BUG, BUG_DOCUMENTS, FIX, REPORT, REPRODUCTION } from '../fixtures/bug'
import { expect, test } from '../fixtures/desk'
import { folderWith, writeFiles } from '../fixtures/folders'
import { repoWith } from '../fixtures/git'
import { CART } from '../fixtures/red-check'
import { scriptAsProvider } from '../fixtures/stand-in-agent'

const button = (within, name) => within.getByRole('button', { name, exact: true })

test('a bug goes from its report to a reproduction that was red and is green', async ({ desk }) => {
  const problem = await sandboxProblem()
  test.skip(problem !== null, problem)
  const folder = repoWith(CART)
  const prepared = folderWith({ ...BUG_DOCUMENTS, draft: REPRODUCTION, fix: FIX })
  const script = `case "$1" in
    *'is a bug report'*) cp ${prepared}/${BUG}/* ${BUG};;
    *'Do not fix it'*) cp ${prepared}/draft ${BUG}/reproduction.json;;
    *) cp ${prepared}/fix src/cart.js; specdesk record --task T001;;
  esac`
  writeFiles(desk.data, { 'settings.json': scriptAsProvider(script) })
  const page = await desk.launch(folder)
  await button(page, 'New Spec').first().click()
  await page.getByRole('textbox', { name: 'Describe the feature' }).fill(REPORT)
  await button(page, 'Bug').click()
  await desk.trust()
  await expect(button(desk.footer, 'Implement')).toBeVisible()
  await button(page, 'Tests').click()
  await expect(page.getByText('No reproduction is confirmed yet')).toBeVisible()

  await button(desk.footer, 'Implement').click()
  await expect(page.getByText('Nothing but the reproduction was verified')).toBeVisible()
  await button(page, 'Tests').click()
  const card = page.getByRole('group', { name: 'Reproduction' })
  await expect(card).toContainText(/Before the fix\s*Red[^]*Latest run\s*Green/)
  await card.getByText('Before the fix').click()
  await expect(card.getByText('0 !== 5')).toBeVisible()
  await expect(card.getByLabel("The test's code")).toContainText('total(2, 3)')

  writeFiles(folder, { 'src/cart.js': CART['src/cart.js'] })
  await button(card, 'Run with the Checks').click()
  await expect(card).toContainText(/Latest run\s*Red/)
  writeFiles(folder, { [REPRODUCTION.path]: '' })
  await expect(page.getByText('The test has changed since Specdesk ran it.')).toBeVisible()
})
