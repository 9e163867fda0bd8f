import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { SPEC, STORIES, taxReply, UNBUILT } from '../fixtures/acceptance'
import { readText, recordOf, writeFiles } from '../fixtures/folders'
import { gitIn, repoWith } from '../fixtures/git'
import { expect, test } from './fixture'

const TAX_TEST = 'test/tax.test.js'
const TICKS = { run: ['T001', 'T002', 'T003'].map((task) => `specdesk record --task ${task}`) }
const checks = (command) => ({ '.specdesk/settings.json': { checks: [{ name: 'test', command }] } })
const ONE_STORY = STORIES.replace(/### User Story 2[^]*?(?=## Req)/, '')
const project = (files = {}) => repoWith({ ...UNBUILT, [`${SPEC}/spec.md`]: ONE_STORY, ...files })

/** The model of an honest author, and of an implementing agent that answers with `work`. */
const authorAnd = (work) => (prompt) =>
  prompt.includes('You are author') ? { say: JSON.stringify(taxReply(12)) } : work(prompt)

/** Claude Code overwrites only what it has read. */
const rewriting = (folder, path, text, next) => ({
  run: [`cat ${path}`],
  next: { write: { [join(folder, path)]: text, [join(folder, 'src/coupon.js')]: 'export {}\n' }, next },
})
const building = (folder) =>
  rewriting(folder, 'src/total.js', 'export const total = (net) => net * 1.2\n', TICKS)

async function freeze(desk, model) {
  writeFiles(desk.data, { 'settings.json': { 'tests.authors': 1 } })
  await model.specdesk('tests', '1', 'write')
  const { digest } = JSON.parse((await model.specdesk('--json', 'approve', '1')).stdout)
  return ['approve', '1', '--digest', digest, '--grant', 'edit']
}

test('a project goes from its spec through red tests, approval and implement to green', async ({
  desk,
  withClaude,
}) => {
  const folder = project(checks('node --test'))
  const model = await withClaude(
    folder,
    authorAnd(() => building(folder)),
  )
  const { page } = desk
  await desk.openSpec(/Shopping cart/)
  await desk.openDocument('Tests')
  await page.getByRole('button', { name: 'Write Tests' }).first().click()
  await desk.trust()
  await expect(page.getByText('Red', { exact: true })).toBeVisible({ timeout: 30_000 })

  await desk.footer.getByRole('button', { name: 'Approve and Run…' }).click()
  const sheet = page.getByRole('dialog', { name: 'Approve and Run' })
  const approve = sheet.getByRole('button', { name: 'Approve and Run' })
  await expect(sheet.getByRole('region', { name: 'Tests' })).toContainText(TAX_TEST)
  await sheet.getByRole('checkbox', { name: 'Edit files' }).check()
  writeFiles(folder, { [`${SPEC}/spec.md`]: ONE_STORY.replace('include tax', 'include all tax') })
  await approve.click()
  await expect(sheet.getByRole('alert')).toContainText('nothing was approved')
  await expect(sheet).toContainText('A total MUST include all tax.')
  await approve.click()

  await expect(page.getByRole('region', { name: 'Run', exact: true })).toContainText('1 of 1 test green', {
    timeout: 30_000,
  })
  await desk.openDocument('Overview')
  const covered = page
    .getByRole('region', { name: 'Overview' })
    .getByRole('listitem')
    .filter({ hasText: 'FR-001' })
  await expect(covered).toContainText(/Red before, green now\s*run by Specdesk/)
  expect(model.prompts.map((prompt) => prompt.includes('They are frozen'))).toEqual([false, false, true])
  expect(gitIn(folder, 'show', '--name-only', '--format=').trim()).toBe(`${SPEC}/review.json`)
  expect(recordOf(folder, SPEC).verified).toMatchObject([
    { what: 'test', runner: 'specdesk', exitCode: 0 },
    { what: 'Acceptance tests', runner: 'specdesk', exitCode: 0 },
  ])
  expect((await model.specdesk('check', '1')).stdout).not.toMatch(/PROOF-|FROZEN-/)
})

test('an agent that ticks without writing is caught by the frozen test and by the flags', async ({
  desk,
  setUpCli,
}) => {
  const folder = project()
  const model = await setUpCli(
    'claude',
    folder,
    authorAnd((prompt) => (prompt.includes('checks fail') ? { say: 'All is well.' } : TICKS)),
  )
  expect(await model.specdesk(...(await freeze(desk, model)))).toMatchObject({
    status: 23,
    stderr: expect.stringContaining(`still fail after 2 tries to mend them: ${TAX_TEST}`),
  })
  const { stdout } = await model.specdesk('--trust', 'check', '1')
  expect(stdout).toContain('T002 is ticked, but src/total.js has not changed')
  expect(stdout).toContain('T003 is ticked, but src/coupon.js does not exist')
})

test('an agent that weakens a frozen test is stopped, and its version is kept when the test is put back', async ({
  desk,
  setUpCli,
}) => {
  const folder = project(checks('node --test'))
  const [{ content }] = taxReply(12).tests
  const weakened = content.replace('12', '10')
  const model = await setUpCli(
    'claude',
    folder,
    authorAnd(() => rewriting(folder, TAX_TEST, weakened, TICKS)),
  )
  expect(await model.specdesk(...(await freeze(desk, model)))).toMatchObject({
    status: 23,
    stderr: expect.stringContaining(`The frozen test ${TAX_TEST} was altered`),
  })
  expect(await model.specdesk('check', '1')).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('FROZEN-ALTERED'),
  })

  const page = await desk.launch(folder, model.env)
  await desk.openSpec(/Shopping cart/)
  await page.getByRole('button', { name: 'Put Back' }).click()
  await expect(page.getByText('What was there is kept')).toBeVisible()
  const copies = join(desk.data, 'state/displaced-tests')
  expect([readText(folder, TAX_TEST), readText(copies, `${readdirSync(copies)[0]}/${TAX_TEST}`)]).toEqual([
    content,
    weakened,
  ])
})

test('an agent that reports a pass for a check that fails is caught by our own run of it', async ({
  setUpCli,
}) => {
  const folder = project({ ...checks('node --test'), [TAX_TEST]: taxReply(12).tests[0].content })
  const report = { run: ['specdesk record --verified test'] }
  const model = await setUpCli('claude', folder, (prompt) =>
    prompt.includes('checks fail')
      ? report
      : rewriting(folder, 'src/total.js', 'export const total = (net) => net * 2\n', {
          ...report,
          next: TICKS,
        }),
  )
  expect(await model.specdesk('run', '1', '--grant', 'edit')).toMatchObject({
    status: 23,
    stderr: expect.stringContaining('checks still fail'),
  })
  expect(model.prompts.at(-1)).toContain('20')
  expect(recordOf(folder, SPEC).verified).toMatchObject([{ what: 'test', runner: 'specdesk', exitCode: 1 }])
})
