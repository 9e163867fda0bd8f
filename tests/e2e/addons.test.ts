import { delimiter } from 'node:path'
import { expect, test } from '../fixtures/desk'
import { folderWith, readText } from '../fixtures/folders'
import { programsWith } from '../fixtures/stand-in-agent'

test('Spec Kit is set up in a terminal, takes an add-on, and hints at another', async ({ desk }) => {
  const folder = folderWith()
  const programs = programsWith({ specify: 'mkdir .specify && echo "$@" > .specify/called\n' })
  const page = await desk.launch(folder, { PATH: programs + delimiter + process.env.PATH })
  await page.getByRole('button', { name: 'Search or run a command' }).click()
  await page.getByRole('combobox').fill('>Set Up Spec Kit')
  await page.getByRole('option', { name: 'Set Up Spec Kit' }).click()
  await page.getByRole('button', { name: 'Initialise…' }).click()
  await desk.trust()
  await expect(page.getByRole('dialog')).toContainText('specify init --here')
  await page.getByRole('button', { name: 'Run in Terminal' }).click()

  const step = page.getByRole('group', { name: 'Workflow step' })
  await step.getByRole('button', { name: 'Install…' }).click()
  await page.getByText('steps/specdesk/step.yml').click()
  await expect(page.getByText('type_key: specdesk')).toBeVisible()
  await page.getByRole('button', { name: 'Install', exact: true }).click()
  await expect(step).toContainText('Installed')
  expect(readText(folder, '.specify/called')).toBe('init --here\n')

  await page.getByRole('button', { name: 'Home' }).click()
  await page.getByRole('button', { name: 'Dismiss this hint' }).click()
  await expect(page.getByRole('button', { name: 'Set Up…' })).toBeHidden()
})
