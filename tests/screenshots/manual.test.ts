import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { scriptedAuthors } from '../fixtures/acceptance'
import { expect, test } from '../fixtures/desk'
import { readText, writeFiles } from '../fixtures/folders'
import { commitFiles } from '../fixtures/git'
import { scriptAsProvider } from '../fixtures/stand-in-agent'
import { openToolshed, takePicture, waitingReply } from './toolshed'

const button = ({ page }, name) => page.getByRole('button', { name, exact: true }).first()
const region = ({ page }, name) => page.getByRole('region', { name, exact: true })

test('the sample, as it is read', async ({ desk }) => {
  await openToolshed(desk)
  const { page, article } = desk
  await expect(region(desk, 'Needs you')).toContainText('Waiting list')
  await takePicture(desk, 'home')

  await desk.openSpec(/Waiting list/)
  await desk.openDocument(/^Spec/)
  await button(desk, 'Approve FR-001').click()
  await button(desk, 'Approve FR-002').click()
  await expect(page.getByRole('group', { name: 'FR-002: Approved' })).toBeVisible()
  await takePicture(desk, 'review')

  await desk.openSpec(/Return reminders/)
  await desk.openDocument(/^Plan/)
  await expect(article.locator('.diagram svg').first()).toBeVisible()
  await takePicture(desk, 'plan')

  await desk.openDocument(/^Deltas/)
  await expect(page.getByRole('main')).toContainText('A loan lasts a week')
  await takePicture(desk, 'deltas')

  await desk.openSpec(/Loan renewals/)
  await expect(page.getByRole('heading', { name: 'Coverage' })).toBeVisible()
  await takePicture(desk, 'overview')

  await button(desk, 'Workflow Builder').click()
  await expect(button(desk, 'Add Node')).toBeVisible()
  await takePicture(desk, 'builder')
})

test('a new spec', async ({ desk }) => {
  await openToolshed(desk)
  await button(desk, 'New Spec').click()
  await desk.page
    .getByRole('textbox', { name: 'Describe the feature' })
    .fill('A member can book a tool for a day up to a month ahead. Volunteers are told of a booking quickly.')
  await expect(desk.page.getByRole('dialog')).toContainText('is no speed')
  await takePicture(desk, 'new-spec')
})

test('a revision', async ({ desk }) => {
  const revise = `sed -i 's/the member quickly/the member within 5 minutes. If it bounces, it goes to the next in line/' "$SPECDESK_SPEC/spec.md"`
  await openToolshed(desk, { provider: scriptAsProvider(revise) })
  await desk.openSpec(/Waiting list/)
  await desk.openDocument(/^Spec/)
  await button(desk, 'Refine · 1').click()
  await expect(desk.article.getByRole('insertion').first()).toBeVisible()
  await desk.page.keyboard.press('ControlOrMeta+J')
  await expect(desk.article.getByRole('note')).toBeInViewport()
  await takePicture(desk, 'revision')
})

test('acceptance tests with two readings', async ({ desk }) => {
  const authors = scriptedAuthors()
  authors.answer({ A: waitingReply('place 2'), B: waitingReply('1 member ahead') })
  await openToolshed(desk, { provider: authors.settings })
  await desk.openSpec(/Waiting list/)
  await desk.openDocument('Tests')
  await button(desk, 'Write Tests').click()
  await expect(button(desk, 'Pick A')).toBeVisible({ timeout: 60_000 })
  await takePicture(desk, 'tests')
})

test('a diff that does not bear out a tick', async ({ desk }) => {
  const TASKS = 'specs/003-damage-reports/tasks.md'
  function prepare(folder) {
    const written = [TASKS, 'src/reports/store.ts', 'src/reports/form.ts']
    const later = Object.fromEntries(written.map((path) => [path, readText(folder, path)]))
    rmSync(join(folder, 'src/reports'), { recursive: true })
    commitFiles(folder, { [TASKS]: later[TASKS].replaceAll('[x]', '[ ]') })
    writeFiles(folder, later)
  }
  const folder = await openToolshed(desk, { prepare })
  writeFiles(folder, { [TASKS]: readText(folder, TASKS).replace('[ ] T003', '[x] T003') })
  await desk.openSpec(/Damage reports/)
  await desk.openDocument(/^Changes/)
  await expect(region(desk, 'Changes')).toContainText('T003 is ticked')
  await takePicture(desk, 'changes')
})
