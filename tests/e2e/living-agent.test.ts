import { specdesk } from '../fixtures/cli'
import { expect, test } from '../fixtures/desk'
import { folderWith, readText, recordOf, writeFiles } from '../fixtures/folders'
import { commitFiles, repoWith } from '../fixtures/git'
import { livingSpec, ORDERS, requirement, SHOP } from '../fixtures/living'
import { scriptAsProvider } from '../fixtures/stand-in-agent'

const button = (page, name) => page.getByRole('button', { name, exact: true })

/** A trusted folder whose agent keeps its prompt and then runs a script. */
function withAgent(desk, folder, script) {
  writeFiles(desk.data, { 'settings.json': scriptAsProvider(`printf %s "$1" > .prompt; ${script}`) })
  specdesk(folder, ['trust'], { SPECDESK_HOME: desk.data })
  return folder
}

test('with no living specs, one row leads to adopting: the agent drafts, and a person registers', async ({
  desk,
}) => {
  const draft = livingSpec(
    'Mail — Living Spec\n\n> [DRAFT] Read from the code.',
    requirement('Mail is retried'),
  )
  const folder = withAgent(
    desk,
    folderWith({ 'src/mail/send.ts': '', '.draft': draft }),
    'cp .draft src/mail/mail.spec.md',
  )
  const page = await desk.launch(folder)
  await button(page, 'Living').click()
  const tree = page.getByRole('tree', { name: 'Living specs' })
  await expect(tree.getByRole('treeitem')).toHaveText(['Set up living specs…'])
  await tree.getByRole('treeitem').click()
  await page.getByRole('checkbox', { name: 'src/mail' }).check()
  await page.getByRole('combobox', { name: 'Where the specs go' }).selectOption('colocated')
  await button(page, 'Draft 1 Spec').click()
  await expect(desk.article).toContainText('Mail is retried')
  expect(readText(folder, '.prompt')).toContain('read src/mail/** and write src/mail/mail.spec.md')

  await button(page, 'Register mail').click()
  await expect(tree).toContainText('Capabilities · 1')
  expect(readText(folder, 'living-specs.yml')).toBe(
    'enabled: true\ncapabilities:\n  - name: mail\n    match: ["src/mail/**"]\n    spec: src/mail/mail.spec.md\n',
  )
  expect(readText(folder, 'src/mail/mail.spec.md')).not.toContain('DRAFT')
})

test('Update to Match Code gives the agent the files that drifted', async ({ desk }) => {
  const folder = repoWith({ ...SHOP, '.updated': SHOP[ORDERS].replace('one hour', '90 minutes') })
  commitFiles(folder, { 'src/orders/cart.ts': 'export const minutes = 90\n' })
  const page = await desk.launch(withAgent(desk, folder, `cp .updated ${ORDERS}`))
  await button(page, 'See Drift').click()
  await button(page, 'Update to Match Code').click()
  await expect(desk.article).toContainText('90 minutes')
  expect(readText(folder, '.prompt')).toContain('- src/orders/cart.ts')
})

test('specify gets the requirements for the files that the request names, and so does plan', async ({
  desk,
}) => {
  const write = `printf '# Carts\\n\\nLonger.\\n' > "$SPECDESK_SPEC/$(echo $SPECDESK_STEP | sed s/specify/spec/).md"`
  const folder = withAgent(desk, folderWith(SHOP), write)
  const page = await desk.launch(folder)
  await desk.describeFeature('Longer carts. See src/orders/cart.ts')
  await expect(desk.status).toHaveText('Specified')
  const [{ path }] = JSON.parse(specdesk(folder, ['--json', 'list']).stdout)
  expect(recordOf(folder, path).livingSpecs.loaded).toEqual(['orders'])
  expect(readText(folder, '.prompt')).toMatch(
    /A cart MUST expire after one hour[^]*specdesk living load --spec/,
  )

  await button(page, 'Plan').click()
  await expect(desk.status).toHaveText('Planned')
  expect(readText(folder, '.prompt')).toMatch(
    /^Write the implementation plan[^]*A cart MUST expire after one hour/,
  )
  expect(readText(folder, '.prompt')).not.toContain('never exceeds')
})

test('a living spec is refined from its comments', async ({ desk }) => {
  const refined = SHOP[ORDERS].replace('one hour', 'one day')
  const folder = withAgent(desk, folderWith({ ...SHOP, '.refined': refined }), `cp .refined ${ORDERS}`)
  const page = await desk.launch(folder)
  await button(page, 'Living').click()
  await page.getByRole('treeitem', { name: 'orders' }).click()
  await desk.comment('A cart MUST expire', 'Make it a day.')
  await button(page, 'Refine · 1').click()
  await button(page, 'Keep').click()
  await expect(page.getByRole('region', { name: 'Revision' })).toBeHidden()
  expect(readText(folder, '.prompt')).toContain('Make it a day.')
  expect(readText(folder, ORDERS)).toBe(refined)
})
