import { existsSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { recordOf } from '../fixtures/folders'
import { repoWith } from '../fixtures/git'
import { CART_PLAN, CART_SPEC } from '../fixtures/specs'
import { CLIS } from './clis'
import { expect as usualExpect, test } from './fixture'

// Some of these CLIs take half a minute to start on a busy machine.
const expect = usualExpect.configure({ timeout: 90_000 })

const SPEC = 'specs/001-shopping-cart'
const RECORD = `specdesk record ${SPEC} --decision "Keep carts in SQLite"`
const specified = () => repoWith({ [`${SPEC}/spec.md`]: CART_SPEC })
const plan = (folder) => ({ [join(folder, SPEC, 'plan.md')]: CART_PLAN })
const code = (folder) => ({ [join(folder, 'cart.js')]: '// early\n' })

async function pressPlan(desk) {
  await desk.openSpec(/Shopping cart/)
  await desk.footer.getByRole('button', { name: 'Plan', exact: true }).click()
  await desk.trust()
}

async function type(desk, text) {
  const terminal = desk.page.getByRole('tabpanel', { name: 'Terminal' })
  await terminal.click()
  await desk.page.keyboard.type(text, { delay: 50 })
  await expect(terminal).toContainText(text)
  // Keys that come close together are taken for a paste, in which Enter is a new line.
  await desk.page.waitForTimeout(500)
  await desk.page.keyboard.press('Enter')
}

for (const [id, { name }] of Object.entries(CLIS)) {
  test.describe(`${id} in the window`, () => {
    test('finishes a step and records its work, unasked', async ({ desk, withCli }) => {
      const folder = specified()
      await withCli(id, folder, () => ({ run: [RECORD], next: { write: plan(folder) } }))
      await pressPlan(desk)
      await expect(desk.page.getByRole('tab', { name: new RegExp(`${name} · done`) })).toBeVisible()
      await expect(desk.status).toHaveText('Planned')
      expect(JSON.stringify(recordOf(folder, SPEC).decisions)).toContain('Keep carts in SQLite')

      await expect.poll(() => recordOf(folder, SPEC).stepUsage?.[0].outputTokens).toBe(300)
    })

    test('is seen waiting for permission, and goes on when it is given', async ({ desk, withCli }) => {
      const folder = specified()
      await withCli(id, folder, () => ({ write: code(folder), next: { write: plan(folder) } }))
      await pressPlan(desk)
      await expect(desk.footer).toContainText(new RegExp(`${name} is waiting for you: (?!see its terminal)`))
      expect(existsSync(join(folder, 'cart.js'))).toBe(false)

      await desk.page.getByRole('tabpanel', { name: 'Terminal' }).click({ position: { x: 4, y: 4 } })
      await expect(async () => {
        await desk.page.keyboard.press('Enter')
        await expect.poll(() => existsSync(join(folder, 'cart.js')), { timeout: 3000 }).toBe(true)
      }).toPass()
      await expect(desk.status).toHaveText('Planned')
    })

    test('fails on a model error with its output written, and finishes when resumed', async ({
      desk,
      withCli,
    }) => {
      const folder = specified()
      const model = await withCli(id, folder, (prompt) =>
        prompt.includes('Carry on')
          ? { say: 'The plan is whole.' }
          : { write: plan(folder), next: { fail: 'The model is out of order' } },
      )
      await pressPlan(desk)
      await expect(desk.footer).toContainText(`${name} failed`)
      expect(existsSync(join(folder, SPEC, 'plan.md'))).toBe(true)
      expect(recordOf(folder, SPEC).status).toBe('planning')

      // In a short terminal, a CLI's tips of the day push the earlier conversation out of sight.
      const sash = desk.page.getByRole('separator', { name: 'Height of the terminals' })
      for (let step = 0; step < 8; step++) await sash.press('ArrowUp')
      await desk.page.getByRole('button', { name: 'Stop', exact: true }).click()
      await expect(desk.page.getByRole('tab', { name: /interrupted/ })).toBeVisible()
      await desk.page.evaluate(async () => {
        const {
          value: [{ id }],
        } = await window.specdesk.call('runs', 'list')
        await window.specdesk.call('runs', 'resume', { id })
      })
      await desk.page.getByRole('tab', { name: /needs you/ }).click()
      await expect(desk.page.getByRole('tabpanel', { name: 'Terminal' })).toContainText(
        // The end of the earlier conversation. A CLI that is stopped at once may not have logged its error.
        /plan\.md|Shopper --> Basket|out of order|request failed/,
      )
      await type(desk, 'Carry on')
      await expect.poll(() => recordOf(folder, SPEC).status).toBe('planned')
      expect(model.prompts.at(-1)).toContain('Write the implementation plan')
    })
  })

  test.describe(`${id} headless`, () => {
    test('finishes a step and records its work, unasked', async ({ setUpCli }) => {
      const folder = specified()
      const cli = await setUpCli(id, folder, () => ({ run: [RECORD], next: { write: plan(folder) } }))
      const result = await cli.specdesk('--json', 'run', '001', '--step', 'plan')
      expect(result.status, result.stderr).toBe(0)
      expect(JSON.parse(result.stdout)).toMatchObject({ answer: 'Done.', conversation: expect.any(String) })
      const record = recordOf(folder, SPEC)
      expect(record).toMatchObject({ status: 'planned', stepUsage: [{ provider: name, outputTokens: 300 }] })
      expect(JSON.stringify(record.decisions ?? []), cli.toolResults[0]).toContain('Keep carts in SQLite')
    })

    test('exits 23 at a refused write, names the grant, and writes with it', async ({ setUpCli }) => {
      const folder = specified()
      const cli = await setUpCli(id, folder, () => ({ write: code(folder), next: { write: plan(folder) } }))
      const refused = await cli.specdesk('run', '001', '--step', 'plan')
      expect(refused, cli.toolResults[0]).toMatchObject({
        status: 23,
        stderr: expect.stringContaining('--grant edit'),
      })
      expect(existsSync(join(folder, 'cart.js'))).toBe(false)
      expect(recordOf(folder, SPEC).status).toBe('planning')

      rmSync(join(folder, SPEC, 'plan.md'), { force: true })
      expect(await cli.specdesk('run', '001', '--step', 'plan', '--grant', 'edit')).toMatchObject({
        status: 0,
      })
      expect(existsSync(join(folder, 'cart.js'))).toBe(true)
    })

    test('exits 1 on a model error', async ({ setUpCli }) => {
      const folder = specified()
      const cli = await setUpCli(id, folder, () => ({
        write: plan(folder),
        next: { fail: 'The model is out of order' },
      }))
      const result = await cli.specdesk('run', '001', '--step', 'plan')
      expect(result).toMatchObject({ status: 1, stderr: expect.stringContaining('out of order') })
      expect(recordOf(folder, SPEC).status).toBe('planning')
    })
  })
}
