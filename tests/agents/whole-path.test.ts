import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { folderWith, recordOf } from '../fixtures/folders'
import { CART_PLAN, CART_SPEC } from '../fixtures/specs'
import { expect, test } from './fixture'

const SPEC = 'specs/001-shopping-cart'
const specified = () => folderWith({ [`${SPEC}/spec.md`]: CART_SPEC })

async function pressPlan(desk) {
  await desk.openSpec(/Shopping cart/)
  await desk.footer.getByRole('button', { name: 'Plan' }).click()
  await desk.trust()
}

test('describe a feature, read its spec, comment, and plan it', async ({ desk, withClaude }) => {
  const folder = folderWith()
  const description = 'A shopping cart\nfor "$5" or `so`\nto $ME'
  const model = await withClaude(folder, (prompt) => ({
    write: prompt.includes('implementation plan')
      ? { [join(folder, spec, 'plan.md')]: CART_PLAN }
      : { [join(folder, spec, 'spec.md')]: CART_SPEC },
  }))
  const spec = 'specs/001-shopping-cart-5-me'

  await desk.describeFeature(description)
  await desk.trust()
  await expect(desk.article).toContainText('A shopper MUST be able to add an item.')
  await expect(desk.status).toHaveText('Specified')
  expect(model.prompts[0].split(description)).toHaveLength(2)

  await desk.comment('MUST keep its items', 'Is 30 days enough?')
  await desk.footer.getByRole('button', { name: 'Plan' }).click()
  await expect(desk.article).toHaveAccessibleName('plan.md')
  await expect(desk.status).toHaveText('Planned')
  await expect(desk.page.getByRole('tab', { name: /Plan · Claude Code · done/ })).toBeVisible()
  await expect(desk.page.getByRole('tabpanel', { name: 'Terminal' })).toContainText('Done.')

  expect(model.prompts.at(-1)).toContain('Is 30 days enough?')
  const record = recordOf(folder, spec)
  expect(record).toMatchObject({ status: 'planned', currentStep: 'plan', request: description })
  expect(record.history.map(({ step, kind }) => `${step} ${kind}`)).toEqual([
    'specify start',
    'specify complete',
    'plan start',
    'plan complete',
  ])
  expect(record.reviewComments).toHaveLength(1)
})

test('a turn with no output needs a person, and a later turn completes the step', async ({
  desk,
  withClaude,
}) => {
  const folder = specified()
  await withClaude(folder, (prompt) =>
    prompt.includes('Use SQLite')
      ? { write: { [join(folder, SPEC, 'plan.md')]: CART_PLAN } }
      : { say: 'Which database?' },
  )
  await pressPlan(desk)
  await expect(desk.footer).toContainText('plan.md is not written')
  expect(recordOf(folder, SPEC).status).toBe('planning')

  const terminal = desk.page.getByRole('tabpanel', { name: 'Terminal' })
  await terminal.click()
  await desk.page.keyboard.type('Use SQLite')
  await expect(terminal).toContainText('Use SQLite')
  await desk.page.keyboard.press('Enter')
  await expect(desk.status).toHaveText('Planned')
})

test("a write outside the spec's folder waits for permission, and Stop never counts as done", async ({
  desk,
  withClaude,
}) => {
  const folder = specified()
  await withClaude(folder, () => ({ write: { [join(folder, 'cart.js')]: '// early\n' } }))
  await pressPlan(desk)
  await expect(desk.page.getByRole('tabpanel', { name: 'Terminal' })).toContainText('Do you want to create')
  await expect(desk.footer).toContainText('waiting for you')

  await desk.page.getByRole('button', { name: 'Stop', exact: true }).click()
  await expect(desk.footer.getByRole('button', { name: 'Resume' })).toBeVisible()
  expect(existsSync(join(folder, 'cart.js'))).toBe(false)
  expect(recordOf(folder, SPEC).status).toBe('planning')
})

test("a project's own Spec Kit command is used where it is installed", async ({ desk, withClaude }) => {
  const folder = folderWith({
    [`${SPEC}/spec.md`]: CART_SPEC,
    '.claude/skills/speckit-plan/SKILL.md':
      '---\nname: speckit-plan\ndescription: Plan\n---\nThe house way to plan: $ARGUMENTS\n',
  })
  const model = await withClaude(folder, () => ({ fail: 'The model is out of order' }))
  await pressPlan(desk)
  await expect(desk.footer).toContainText('Claude Code failed')
  expect(model.prompts[0]).toContain(`The house way to plan: ${SPEC}`)
  expect(recordOf(folder, SPEC).status).toBe('planning')
})
