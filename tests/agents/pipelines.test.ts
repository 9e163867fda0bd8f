import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { folderWith, readText, recordOf } from '../fixtures/folders'
import { CART_PLAN, CART_SPEC } from '../fixtures/specs'
import { expect, test } from './fixture'

const SPEC = 'specs/001-shopping-cart'
const CLEAR_SPEC = CART_SPEC.replace(/\[NEEDS.*/, '50 items.')
const ASSUMPTION = '{"question": "How many items?", "assumption": "A cart holds 50 items"}'

const taskLines = (...numbers) =>
  numbers.map((n) => `- [ ] T00${n} Add part ${n} in \`src/${n}.js\` (FR-001)\n`).join('')
const WAVES = `# Tasks: Cart\n\n## Phase 1: Groundwork\n\n**Wave 1**\n\n${taskLines(1, 2, 3, 4)}\n**Wave 2**\n\n${taskLines(5)}`

const planned = (tasks) =>
  folderWith({
    [`${SPEC}/spec.md`]: CLEAR_SPEC,
    [`${SPEC}/plan.md`]: CART_PLAN,
    [`${SPEC}/tasks.md`]: tasks,
    [`${SPEC}/.spec-context.json`]: { workflow: 'lean', status: 'ready-to-implement', history: [] },
  })

const documents = (folder, texts) =>
  Object.fromEntries(Object.entries(texts).map(([name, text]) => [join(folder, SPEC, `${name}.md`), text]))

/** The model's answer that does one task and reports it. */
const doTask = (folder, n, next = undefined) => ({
  write: { [join(folder, `src/${n}.js`)]: `export const part = ${n}\n` },
  next: { run: [`specdesk record --task T00${n}`], next },
})

const givenTask = (prompt) => Number(/(?:^- |open one is: )T00(\d)/m.exec(prompt)?.[1])
const ticked = (folder) => readText(folder, `${SPEC}/tasks.md`).match(/(?<=\[x\] )T\d+/g) ?? []
const cardOf = (desk) => desk.page.getByRole('region', { name: 'Run', exact: true })

async function startAuto(desk) {
  await desk.page.getByRole('checkbox', { name: 'Edit files' }).check()
  await desk.page.getByRole('button', { name: 'Start Auto' }).click()
  await desk.trust()
}

async function startAutoOnSpec(desk) {
  await desk.openSpec(/Shopping cart/)
  await desk.footer.getByRole('button', { name: 'Run several steps' }).click()
  await expect(desk.page.getByLabel('Run through')).toHaveValue('implement')
  await desk.page.getByLabel('Run through').selectOption('Completed (Auto)')
  await startAuto(desk)
}

test.describe.configure({ timeout: 240_000 })
const SLOW = { timeout: 120_000 }

test('Auto takes a small change to completed, and the Overview shows what it assumed', async ({
  desk,
  withClaude,
}) => {
  const folder = folderWith()
  const model = await withClaude(folder, (prompt) =>
    prompt.includes('size the change')
      ? {
          write: documents(folder, { spec: CLEAR_SPEC, plan: CART_PLAN, tasks: taskLines(1) }),
          next: { run: [`specdesk record --size simple --assumption '${ASSUMPTION}'`] },
        }
      : doTask(folder, 1),
  )
  await desk.page.getByRole('button', { name: 'New Spec', exact: true }).first().click()
  await desk.page.getByRole('textbox', { name: 'Describe the feature' }).fill('Shopping cart')
  await desk.page.getByRole('button', { name: 'Auto', exact: true }).click()
  await startAuto(desk)

  await expect(desk.status).toHaveText('Completed', SLOW)
  await expect(cardOf(desk)).toContainText('Nothing was verified')
  expect(model.prompts).toHaveLength(2)
  expect(model.prompts[1]).toContain('Assumed: A cart holds 50 items')
  await desk.openDocument('Overview')
  await expect(desk.page.getByRole('region', { name: 'Assumptions' })).toContainText('A cart holds 50 items')
})

test('Auto takes a normal change to completed, settling a question and mending a check', async ({
  setUpCli,
}) => {
  const checks = [{ name: 'Tests', command: 'test -f src/mended.js' }]
  const folder = folderWith({ '.specdesk/settings.json': { checks } })
  const answers = {
    'size the change': {
      write: documents(folder, { spec: CART_SPEC }),
      next: { run: ['specdesk record --size normal'] },
    },
    'still has these open questions': {
      run: [`cat ${SPEC}/spec.md`],
      next: {
        write: documents(folder, { spec: CLEAR_SPEC }),
        next: { run: [`specdesk record --assumption '${ASSUMPTION}'`] },
      },
    },
    'Write the implementation plan': { write: documents(folder, { plan: CART_PLAN }) },
    'Write the task list': { write: documents(folder, { tasks: taskLines(1, 2) }) },
    'Implement the feature': doTask(folder, 1, doTask(folder, 2)),
    'checks fail': { write: { [join(folder, 'src/mended.js')]: '// mended\n' } },
  }
  const askedFor = (prompt) => Object.keys(answers).find((words) => prompt.includes(words))
  const cli = await setUpCli('claude', folder, (prompt) => answers[askedFor(prompt)])
  await cli.specdesk('new', 'Shopping cart')
  const result = await cli.specdesk('run', '001', '--auto', '--grant', 'edit')

  expect(result.status, result.stderr).toBe(0)
  expect(cli.prompts.map(askedFor)).toEqual(Object.keys(answers))
  expect(recordOf(folder, SPEC)).toMatchObject({
    status: 'completed',
    assumptions: [JSON.parse(ASSUMPTION)],
    verified: [{ what: 'Tests', exitCode: 0 }],
  })
})

test('a kill in mid-implement resumes with no task done twice', async ({ desk, withClaude }) => {
  const folder = planned(taskLines(1, 2))
  const decideAndHang = {
    run: ['specdesk record --decision "Keep carts in memory"'],
    next: { run: ['touch /not-allowed'] },
  }
  const model = await withClaude(folder, (prompt) =>
    prompt.includes('The next open one is: T002') ? doTask(folder, 2) : doTask(folder, 1, decideAndHang),
  )
  await startAutoOnSpec(desk)
  await expect.poll(() => recordOf(folder, SPEC).decisions, SLOW).toHaveLength(1)
  const closed = desk.app.waitForEvent('close')
  process.kill(await desk.app.evaluate(() => process.pid), 'SIGKILL')
  await closed
  expect(ticked(folder)).toEqual(['T001'])

  await desk.launch(folder, model.env)
  await desk.openSpec(/Shopping cart/)
  await expect(cardOf(desk)).toContainText('Specdesk closed before it was done')
  await cardOf(desk).getByRole('button', { name: 'Resume Run' }).click()
  await expect(desk.status).toHaveText('Completed', SLOW)
  expect(model.prompts).toHaveLength(2)
  expect(model.prompts[1]).toContain('Keep carts in memory')
  expect(recordOf(folder, SPEC).history.flatMap(({ task }) => task ?? [])).toEqual(['T001', 'T002'])
})

test("a worker's false claim is not ticked, then or later", async ({ setUpCli }) => {
  const folder = planned(WAVES)
  const cli = await setUpCli('claude', folder, (prompt) =>
    givenTask(prompt) === 3
      ? { run: ['specdesk record --task T003 --append'] }
      : doTask(folder, givenTask(prompt)),
  )
  expect(await cli.specdesk('run', '001', '--auto', '--grant', 'edit')).toMatchObject({
    status: 23,
    stderr: expect.stringContaining('T003 is not ticked: it was reported as done, but src/3.js is not there'),
  })
  await cli.specdesk('record', '001', '--materialize')
  expect(ticked(folder)).toEqual(['T001', 'T002', 'T004'])
  expect(cli.prompts.map(givenTask).sort()).toEqual([1, 2, 3, 3, 4])
})

test('four workers overlap, are drawn live, and the next wave waits for them and for a pause', async ({
  desk,
  withClaude,
}) => {
  const folder = planned(WAVES)
  const held = new Map()
  let tickedBeforeNextWave
  await withClaude(folder, async (prompt) => {
    const task = givenTask(prompt)
    if (task === 5) tickedBeforeNextWave = ticked(folder)
    else await new Promise((release) => held.set(task, release))
    return doTask(folder, task)
  })
  await startAutoOnSpec(desk)
  await expect.poll(() => held.size, SLOW).toBe(4)
  const wave = desk.page.getByRole('region', { name: 'Wave 1' })
  await expect(wave.getByRole('img', { name: 'under way' })).toHaveCount(4)

  for (const task of [1, 2, 3]) held.get(task)()
  await expect(wave.getByRole('img', { name: 'done' })).toHaveCount(3, SLOW)
  await cardOf(desk).getByRole('button', { name: 'Pause' }).click()
  held.get(4)()
  await expect(cardOf(desk).getByRole('status')).toHaveText('Paused', SLOW)
  expect(existsSync(join(folder, 'src/5.js'))).toBe(false)

  await cardOf(desk).getByRole('button', { name: 'Resume Run' }).click()
  await expect(desk.status).toHaveText('Completed', SLOW)
  expect(tickedBeforeNextWave).toEqual(['T001', 'T002', 'T003', 'T004'])
})
