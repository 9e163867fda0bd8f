import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { isAlive } from '../../src-main/system/file-lock'
import { expect, test } from '../fixtures/desk'
import { folderWith, readText, recordOf, writeFiles } from '../fixtures/folders'
import { CART_PLAN, CART_SPEC } from '../fixtures/specs'
import { programsWith, scriptAsProvider, WRITE_PLAN } from '../fixtures/stand-in-agent'

const SPEC = 'specs/001-cart'
const specified = (files = {}) => folderWith({ [`${SPEC}/spec.md`]: CART_SPEC, ...files })
const withPath = (programs) => ({ PATH: `${programsWith(programs)}:${process.env.PATH}` })
const KEEP_ARGUMENTS = 'echo "$@" > args.tmp; mv args.tmp args.txt'
const argumentsIn = (folder) => (existsSync(join(folder, 'args.txt')) ? readText(folder, 'args.txt') : '')

async function press(desk, name) {
  await desk.openSpec(/Shopping cart/)
  await desk.footer.getByRole('button', { name, exact: true }).click()
  await desk.trust()
}

test("from a bare PATH, a CLI in a folder that the shell's start-up file adds is found, and specdesk needs no Node", async ({
  desk,
}) => {
  const folder = specified()
  const programs = programsWith({ agy: `specdesk list > list.txt; ${WRITE_PLAN}`, node: 'exit 127' })
  const profile = `PATH=${programs}:$PATH\n`
  writeFiles(desk.home, { '.bash_profile': profile, '.zshrc': profile })
  const page = await desk.launch(folder, { PATH: programsWith({}) })
  await expect(page.getByRole('button', { name: 'Antigravity · its own permissions' })).toBeVisible()
  await press(desk, 'Plan')
  await expect(page.getByRole('tab', { name: /Antigravity · done/ })).toBeVisible()
  expect(readText(folder, 'list.txt')).toContain('Planning')
})

test("a step's provider, model and effort are chosen in the window, shown, kept and used", async ({
  desk,
}) => {
  const folder = specified()
  const env = withPath({ claude: 'exit 1', codex: KEEP_ARGUMENTS })
  let page = await desk.launch(folder, env)
  await page.getByRole('button', { name: 'Claude Code · asks first' }).click()
  await page.getByLabel('Plan provider').selectOption('Codex')
  await page.getByLabel('Plan model').fill('small-one')
  await page.getByLabel('Plan effort').selectOption('low')
  await page.getByRole('button', { name: 'Save' }).click()
  await expect(page.getByRole('dialog')).toBeHidden()
  await desk.quit()

  page = await desk.launch(folder, env)
  await press(desk, 'Plan')
  await expect(
    page.getByRole('button', { name: 'Codex · small-one · low effort · asks first' }),
  ).toBeVisible()
  await expect.poll(() => argumentsIn(folder)).toContain('--model small-one -c model_reasoning_effort="low"')
})

test('Implement asks for grants, and gives only those that were ticked', async ({ desk }) => {
  const folder = specified({
    [`${SPEC}/plan.md`]: CART_PLAN,
    [`${SPEC}/tasks.md`]: '- [ ] T001 Add items\n',
    'package.json': { scripts: { test: 'node --test', deploy: 'true' } },
  })
  const page = await desk.launch(folder, withPath({ claude: KEEP_ARGUMENTS }))
  await press(desk, 'Implement')
  await page.getByRole('checkbox', { name: /checks npm test, npm run test$/ }).check()
  await page.getByRole('button', { name: 'Start', exact: true }).click()
  await expect.poll(() => argumentsIn(folder)).toMatch(/--permission-mode manual .*Bash\(npm test:\*\)/)
})

test('a run that died with the app is shown as interrupted after a restart', async ({ desk }) => {
  const folder = specified()
  writeFiles(desk.data, { 'settings.json': scriptAsProvider(`test -e go && ${WRITE_PLAN} || read never`) })
  await desk.launch(folder)
  await press(desk, 'Plan')
  await expect(desk.footer).toContainText('own is planning')
  const closed = desk.app.waitForEvent('close')
  desk.app.process().kill('SIGKILL')
  await closed

  await desk.launch(folder)
  await expect(desk.tree).toContainText('interrupted')
  await desk.openSpec(/Shopping cart/)
  await expect(desk.footer).toContainText('Specdesk closed before own was done')
  writeFiles(folder, { go: '' })
  await desk.footer.getByRole('button', { name: 'Resume', exact: true }).click()
  await expect.poll(() => recordOf(folder, SPEC).status).toBe('planned')
})

test('a hand-off opens the editor with the prompt, says so, and follows the files', async ({ desk }) => {
  const folder = specified()
  writeFiles(desk.data, { 'settings.json': { aiProvider: 'cursor-chat' } })
  await desk.launch(folder, withPath({ cursor: 'echo "$@" >> args.txt' }))
  await press(desk, 'Plan')
  await expect(desk.footer).toContainText('Handed off to Cursor Chat')
  const [opened, link] = readText(folder, 'args.txt').split('\n')
  const prompt = new URL(link.replace('--open-url ', '')).searchParams.get('text')
  expect([opened, prompt]).toEqual([folder, expect.stringContaining(`${SPEC}/plan.md`)])
  await expect.poll(() => desk.app.evaluate(({ clipboard }) => clipboard.readText())).toBe(prompt)

  writeFiles(folder, { [`${SPEC}/plan.md`]: CART_PLAN })
  await expect(desk.article).toHaveAccessibleName('plan.md')
  expect(existsSync(join(folder, SPEC, '.spec-context.json'))).toBe(false)
})

test('only the last finished runs keep their CLI open', async ({ desk }) => {
  const folder = specified()
  const done = `echo $$ >> pids.txt; ${WRITE_PLAN}; printf '\\033]7501;state=done\\033\\\\'; read never`
  const page = await desk.launch(folder, withPath({ claude: done }))
  await press(desk, 'Plan')
  for (let count = 1; count <= 4; count++) {
    await expect(page.getByRole('tab', { name: /done/ })).toHaveCount(count)
    await page.evaluate(async (spec) => {
      await window.specdesk.call('pipelines', 'finished', { spec })
      await window.specdesk.call('pipelines', 'start', { spec, mode: 'step', step: 'plan' })
    }, SPEC)
  }
  await expect(page.getByRole('tab', { name: /done/ })).toHaveCount(5)
  const alive = () =>
    readText(folder, 'pids.txt')
      .trim()
      .split('\n')
      .map((pid) => isAlive(Number(pid)))
  await expect.poll(alive).toEqual([false, false, true, true, true])
})
