import { specdesk, specdeskJson } from '../fixtures/cli'
import { expect, test } from '../fixtures/desk'
import { folderWith, readText, recordOf, writeFiles } from '../fixtures/folders'
import { commitFiles, repoWith } from '../fixtures/git'
import { ADD_GAP, ADD_TAX, PROJECT, SPEC, TASKS } from '../fixtures/proof'
import { scriptAsProvider } from '../fixtures/stand-in-agent'

const button = (within, name) => within.getByRole('button', { name, exact: true })

/** Both tasks are ticked, the tax is wrong, and expiry was never written. */
async function openHalfDone(desk, script) {
  const folder = repoWith({ ...PROJECT, '.gitignore': '.prompt\n' })
  commitFiles(folder, { 'src/total.js': '// What a cart costs.\nexport const total = (net) => net * 2\n' })
  writeFiles(folder, {
    [TASKS]: PROJECT[TASKS].replaceAll('[ ]', '[x]'),
    [`${SPEC}/.spec-context.json`]: { status: 'implemented' },
    'notes/<b>.txt': 'A <b>note</b>\r\n',
  })
  writeFiles(desk.data, { 'settings.json': scriptAsProvider(`printf %s "$1" > .prompt; ${script}`) })
  specdesk(folder, ['trust'], { SPECDESK_HOME: desk.data })
  const page = await desk.launch(folder)
  await desk.openSpec(/Shopping cart/)
  return { folder, page }
}

test('a check fails, a comment on the diff and a flag go back to the agent, and then it passes', async ({
  desk,
}) => {
  const { folder, page } = await openHalfDone(desk, `${ADD_TAX}; echo 30 > src/expiry.js`)
  const checks = page.getByRole('region', { name: 'Checks' })
  await desk.openDocument('Checks')
  await expect(checks).toContainText('nothing is verified')
  await button(checks, 'Add test').click()
  await button(checks, 'Run Checks').click()
  await expect(checks).toContainText(/failed with exit code 1[^]*tax is missing/, { timeout: 30_000 })

  await button(page, '1 flag').click()
  const changes = page.getByRole('region', { name: 'Changes' })
  const total = changes.getByRole('group', { name: 'src/total.js' })
  await expect(changes.getByRole('heading', { level: 3 })).toHaveText([/T001 Add tax/, 'Named by no task'])
  await expect(changes).toContainText('A <b>note</b>')
  await expect(changes.getByRole('list', { name: 'Flags' })).toContainText(
    'T002 is ticked, but src/expiry.js does not exist.',
  )
  await button(total, 'Comment on line 1').focus()
  for (const key of ['ArrowDown', 'ArrowDown', 'Enter']) await page.keyboard.press(key)
  await total.getByRole('textbox').fill('Tax is 20%')
  await page.keyboard.press('Enter')
  await expect(total.getByRole('note')).toContainText(/Tax is 20%.*Pending/)

  await button(changes, 'Send to Agent · 2').click()
  await button(page, 'Send').click()
  await expect(total.getByRole('note')).toContainText(/Not in the diff now.*Sent/, { timeout: 30_000 })
  await expect(changes.getByRole('list', { name: 'Flags' })).toBeHidden()
  expect(readText(folder, '.prompt')).toMatch(
    /src\/total\.js, line 2 \(".*net \* 2"\): Tax is 20%\n- T002 is ticked/,
  )

  await desk.openDocument('Checks')
  await button(checks, 'Run Checks').click()
  await expect(checks).toContainText('1 of 1 check passed', { timeout: 30_000 })
})

test('Converge shows its gaps, they are implemented, and then it shows as converged', async ({ desk }) => {
  const converge = `grep -q T003 ${TASKS} || ${ADD_GAP}`
  const script = `if [ $SPECDESK_STEP = converge ]; then ${converge}; else specdesk record --task T003; fi`
  const { folder, page } = await openHalfDone(desk, script)
  await button(desk.footer, 'Converge').click()
  await expect(page.getByText('Converge found 1 gap')).toBeVisible({ timeout: 30_000 })
  expect(recordOf(folder, SPEC).status).toBe('implemented')
  await button(page, 'Implement the Gaps').click()
  await expect.poll(() => readText(folder, TASKS), { timeout: 30_000 }).toContain('[x] T003')
  await button(desk.footer, 'Converge').click()
  await expect(page.getByText('Converged:')).toBeVisible({ timeout: 30_000 })
})

test('a quick change is ready to implement after one turn, even in a Spec Kit project', async ({ desk }) => {
  const folder = folderWith({ '.specify/memory/constitution.md': '# Rules\n' })
  const script = `printf %s "$1" > .prompt; cd "$SPECDESK_SPEC"
    printf '# Tax\\n\\n- **FR-001**: Totals MUST include tax.\\n' > spec.md
    printf '# Plan\\n\\nMultiply.\\n' > plan.md
    printf '# Tasks\\n\\n- [ ] T001 Add tax\\n' > tasks.md`
  writeFiles(desk.data, { 'settings.json': scriptAsProvider(script) })
  const page = await desk.launch(folder)
  await page.getByRole('button', { name: 'Search or run a command' }).click()
  await page.keyboard.type('>quick change')
  await page.getByRole('option', { name: 'New Quick Change' }).click()
  await page.getByRole('textbox', { name: 'Describe the change' }).fill('Add tax')
  await button(page, 'Create Spec').click()
  await desk.trust()
  await expect(button(desk.footer, 'Implement')).toBeVisible({ timeout: 30_000 })
  expect(readText(folder, '.prompt')).toContain('asked for as a quick change')
  await expect
    .poll(() => recordOf(folder, specdeskJson(folder, ['list'], desk.env)[0].path))
    .toMatchObject({ workflow: 'lean', size: 'simple', status: 'ready-to-implement' })
})

test('many changed files and a long diff are drawn to their ends', async ({ desk }) => {
  const { folder, page } = await openHalfDone(desk, '')
  const names = Array.from({ length: 100 }, (_, at) => `lib/part-${at}.js`)
  writeFiles(folder, {
    ...Object.fromEntries(names.map((name) => [name, '\n'])),
    'a.txt': `${'line\n'.repeat(249)}The end\n`,
  })
  await desk.openDocument('Changes')
  const changes = page.getByRole('region', { name: 'Changes' })
  await expect(changes.getByRole('group', { name: 'lib/part-' })).toHaveCount(100)
  await expect(changes.getByRole('group', { name: 'a.txt' })).toContainText('The end')
  const last = changes.getByRole('group', { name: 'lib/part-99.js' })
  await last.getByRole('button').click()
  await expect(button(last, 'Comment on line 1')).toBeVisible()
})
