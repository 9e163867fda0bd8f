import { existsSync, readdirSync, utimesSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from '../fixtures/desk'
import { folderWith, recordOf, writeFiles } from '../fixtures/folders'
import { CART_PLAN, CART_SPEC } from '../fixtures/specs'

const CART = 'specs/001-cart'
const RECORD = `${CART}/.spec-context.json`
const TASKS = '- [x] T001 Add items (FR-001)\n- [ ] T002 Keep them (FR-002)\n'
const cart = (files) =>
  folderWith({ [`${CART}/spec.md`]: CART_SPEC, [`${CART}/plan.md`]: CART_PLAN, ...files })
const entry = (step, kind, ago) => ({
  step,
  kind,
  by: 'ai',
  at: new Date(Date.now() - ago * 1000).toISOString(),
})

test('the Overview follows a run to its end, and the spec is completed and reactivated', async ({ desk }) => {
  const folder = cart({
    [`${CART}/tasks.md`]: TASKS,
    [RECORD]: {
      status: 'implementing',
      intent: 'Keep <b>carts</b>',
      history: [entry('plan', 'start', 900), entry('plan', 'complete', 810), entry('implement', 'start', 60)],
      verified: [{ what: 'Lint', command: 'npm run lint' }],
      coverage: { 'FR-001': { tests: ['cart.test.ts::adds'] } },
    },
  })
  const page = await desk.launch(folder)
  await desk.openSpec('Shopping cart')
  const overview = page.getByRole('region', { name: 'Overview' })
  await expect(overview.getByRole('heading')).toHaveText(['Intent', 'Verified', 'Coverage', 'Run log'])
  await expect(overview).toContainText('Keep <b>carts</b>')
  await expect(overview).toContainText('reported by the agent')
  await expect(overview.getByRole('region', { name: 'Coverage' }).getByRole('listitem')).toHaveText([
    /FR-003.*No task/,
    /FR-002.*T002.*No test/,
    /FR-001.*T001.*cart.test.ts/,
  ])
  await expect(page.getByText('1m 30s active')).toBeVisible()
  await expect(desk.tree.getByRole('timer')).toContainText('T002')

  writeFiles(folder, { [`${CART}/tasks.md`]: TASKS.replace('[ ]', '[x]') })
  await expect(desk.status).toHaveText('Implemented')
  await expect(desk.tree.getByRole('timer')).toHaveCount(0)

  await page.clock.install({ time: 0 })
  await page.clock.pauseAt(3_600_000)
  const complete = desk.footer.getByRole('button', { name: 'Complete' })
  await complete.click()
  await expect(complete).toHaveText('Confirm Complete')
  await page.clock.runFor(3000)
  await expect(complete).toHaveText('Complete')
  expect(recordOf(folder, CART).status).toBe('implementing')
  await complete.dblclick()
  await expect(desk.status).toHaveText('Completed')
  await expect(page.getByText('Completed Shopping cart.')).toBeVisible()
  await desk.footer.getByRole('button', { name: 'Reactivate' }).dblclick()
  await expect(desk.status).toHaveText('Implemented')
})

test('a quiet step offers a way out, and Regenerate can be undone', async ({ desk }) => {
  const folder = cart({ [RECORD]: { status: 'planning' } })
  for (const file of readdirSync(join(folder, CART))) utimesSync(join(folder, CART, file), 9, 9)
  const page = await desk.launch(folder)
  await desk.openSpec('Shopping cart')
  await expect(page.getByText('looks abandoned')).toBeVisible()
  await expect(page.getByRole('button', { name: /Tasks.*Locked until Plan/ })).toBeDisabled()
  await page.getByRole('button', { name: 'Set Status…' }).click()
  await page.getByRole('radio', { name: 'Planned' }).check()
  await page.keyboard.press('Enter')
  await expect(desk.status).toHaveText('Planned')
  await expect(desk.footer.getByRole('button', { name: 'Clarify' })).toBeVisible()

  await page.clock.install({ time: 0 })
  await page.clock.pauseAt(3_600_000)
  await desk.footer.getByRole('button', { name: 'Regenerate' }).click()
  await desk.trust()
  await expect(desk.footer).toContainText('Running Plan again in 5s')
  await page.clock.runFor(4000)
  await expect(desk.footer).toContainText('in 1s')
  await page.keyboard.press('Escape')
  await page.clock.runFor(9000)
  await expect(desk.footer.getByRole('button', { name: 'Tasks' })).toBeVisible()
  await expect(page.getByRole('alert')).toHaveCount(0)
  expect(recordOf(folder, CART).history).toHaveLength(1)
})

test('a damaged record leaves the spec readable and traced, and is merged or reset', async ({ desk }) => {
  const conflict = '{\n<<<<<<< a\n"decisions": ["Ours"]\n=======\n"decisions": ["Theirs"]\n>>>>>>> b\n}'
  const folder = cart({ [`${CART}/tasks.md`]: TASKS, [RECORD]: conflict })
  const page = await desk.launch(folder)
  await desk.openSpec('Shopping cart')
  await expect(page.getByRole('alert')).toContainText(`${RECORD} holds merge conflict markers`)
  await expect(desk.article).toContainText('Prices include tax')
  await desk.openDocument('Overview')
  await expect(page.getByRole('region', { name: 'Coverage' })).toContainText('add an item. T001')
  await page.getByRole('button', { name: 'Merge' }).click()
  await expect(page.getByRole('region', { name: 'Decisions' })).toContainText(/Ours.*Theirs/)

  writeFiles(folder, { [RECORD]: '{"status": ' })
  await page.getByRole('button', { name: 'Reset…' }).click()
  await page.getByRole('dialog').getByRole('button', { name: 'Reset' }).click()
  await expect(page.getByRole('alert')).toHaveCount(0)
  expect(readdirSync(join(folder, CART)).filter((name) => name.includes('.bak-'))).toHaveLength(2)
})

test('a group is archived, and a spec goes to the trash, each after a question', async ({ desk }) => {
  const folder = cart({ 'specs/002-tax/spec.md': '# Tax\n' })
  const page = await desk.launch(folder)
  async function choose(row, item, answer) {
    await desk.tree.getByRole('treeitem', { name: row }).click({ button: 'right' })
    await page.getByRole('menuitem', { name: item }).click()
    await page.getByRole('dialog').getByRole('button', { name: answer }).click()
  }
  await choose('Active', 'Archive', 'Archive')
  await expect(page.getByText('Archived 2 specs.')).toBeVisible()
  await desk.tree.getByRole('treeitem', { name: 'Archived · 2' }).click()
  await choose('Tax', 'Delete', 'Move to Trash')
  await expect(page.getByText('Moved Tax to the trash.')).toBeVisible()
  expect(existsSync(join(folder, 'specs/002-tax'))).toBe(false)
})

test('Checklist leaves the record alone, and Regenerate runs the step again after its wait', async ({
  desk,
}) => {
  const folder = cart({ [RECORD]: { status: 'planned', history: [] } })
  const agent = `const { SPECDESK_SPEC: spec, SPECDESK_STEP: step } = process.env
    fs.mkdirSync(spec + '/checklists', { recursive: true })
    fs.writeFileSync(spec + (step === 'plan' ? '/plan.md' : '/checklists/review.md'), '# Asked\\n\\n' + process.argv[1])`
  const command = ['node', '-e', agent, '{prompt}']
  writeFiles(desk.data, {
    'settings.json': { aiProvider: 'script', customProviders: [{ id: 'script', command }] },
  })
  const page = await desk.launch(folder)
  await desk.openSpec('Shopping cart')
  await desk.openDocument('Plan')
  await desk.footer.getByRole('button', { name: 'Checklist' }).click()
  await desk.trust()
  await desk.openDocument('review')
  await expect(desk.article).toContainText(`Read ${CART}/spec.md and ${CART}/plan.md`)
  expect(recordOf(folder, CART).history).toEqual([])

  await desk.footer.getByRole('button', { name: 'Regenerate' }).click()
  await expect(desk.article).toContainText('Write the implementation plan', { timeout: 30_000 })
  await expect
    .poll(() => recordOf(folder, CART).history)
    .toMatchObject([{ kind: 'start' }, { kind: 'complete' }])
  await expect(page.getByRole('alert')).toHaveCount(0)
})
