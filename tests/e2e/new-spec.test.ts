import { expect, test } from '../fixtures/desk'
import { folderWith, readText, writeFiles } from '../fixtures/folders'
import { pathWithGh } from '../fixtures/gh'
import { dropFile, openForm } from '../fixtures/new-spec'
import { scriptAsProvider } from '../fixtures/stand-in-agent'

test('a draft survives a restart with its images, and Esc asks before discarding it', async ({ desk }) => {
  const folder = folderWith()
  await desk.launch(folder)
  let form = await openForm(desk.page)
  await expect(form.create).toBeDisabled()
  await form.text.fill('x'.repeat(20_001))
  await expect(form.dialog.getByRole('alert')).toContainText('too long')
  await expect(form.create).toBeDisabled()
  await form.text.fill('Gift cards')
  await dropFile(form.text, 'paste', 'sketch.png', 'image/png')
  await expect(form.dialog.getByRole('img', { name: 'sketch.png' })).toBeVisible()
  await dropFile(form.text, 'drop', 'notes.pdf', 'application/pdf')
  await expect(form.dialog.getByRole('alert')).toContainText('notes.pdf is not attached')

  await desk.quit()
  const page = await desk.launch(folder)
  form = await openForm(page)
  await expect(form.text).toHaveValue('Gift cards')
  await expect(form.dialog.getByRole('img', { name: 'sketch.png' })).toBeVisible()
  await page.keyboard.press('Escape')
  await page
    .getByRole('dialog', { name: 'Discard this draft?' })
    .getByRole('button', { name: 'Cancel' })
    .click()
  await expect(form.text).toHaveValue('Gift cards')
  await page.keyboard.press('Escape')
  await page.getByRole('button', { name: 'Discard' }).click()
  await page.reload()
  await expect((await openForm(page)).text).toHaveValue('')
})

test('the form reads a GitHub issue, and says why when it cannot', async ({ desk }) => {
  const page = await desk.launch(folderWith(), { PATH: pathWithGh() })
  const form = await openForm(page)
  await page.getByRole('button', { name: 'From a GitHub issue' }).click()
  const issue = page.getByRole('textbox', { name: 'Issue number or address' })
  await issue.fill('99')
  await issue.press('Enter')
  await desk.trust()
  await expect(form.dialog.getByRole('alert')).toContainText('Could not resolve to an issue')
  await issue.fill('#12')
  await issue.press('Enter')
  await expect(form.text).toHaveValue(/^Gift cards\n\nSell them\./)
  await expect(form.text).toBeFocused()
})

test('in a Kiro project the new spec is a Kiro spec', async ({ desk }) => {
  const script = `case "$1" in *requirements.md*) printf '# Gift cards\\n\\nSell them.\\n' > "$SPECDESK_SPEC/requirements.md" ;; esac`
  writeFiles(desk.data, { 'settings.json': scriptAsProvider(script) })
  const folder = folderWith({ '.kiro/specs/login/requirements.md': '# Login\n' })
  await desk.launch(folder)
  await desk.describeFeature('Gift cards')
  await desk.trust()
  await expect(desk.article).toContainText('Sell them.')
  await expect(desk.status).toHaveText('Specified')
  expect(readText(folder, '.kiro/specs/gift-cards/requirements.md')).toContain('Sell them.')
})
