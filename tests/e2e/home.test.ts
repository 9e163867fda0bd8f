import { specdeskJson } from '../fixtures/cli'
import { expect, test } from '../fixtures/desk'
import { folderWith, writeFiles } from '../fixtures/folders'
import { CART_SPEC, SHOP } from '../fixtures/specs'

test('Home lists what needs a person and what is in flight, and follows the files', async ({ desk }) => {
  const folder = folderWith({
    ...SHOP,
    'specs/004-seats/spec.md': '# Seat holds\n',
    'specs/004-seats/tasks.md': '- [x] T001 Hold\n- [ ] T002 Release\n',
    'specs/004-seats/.spec-context.json': { status: 'implementing', currentStep: 'implement' },
  })
  const page = await desk.launch(folder)
  const needs = page.getByRole('region', { name: 'Needs you' })
  await expect(needs.getByRole('group', { name: '001 Shopping cart' })).toContainText('1 open question')
  await expect(page.getByRole('group', { name: 'Implement' })).toContainText('1 of 2')
  await expect(page.getByRole('button', { name: 'Home 1 needs you' })).toBeVisible()

  writeFiles(folder, { 'specs/004-seats/tasks.md': '- [x] T001 Hold\n- [x] T002 Release\n' })
  await expect(needs.getByRole('group', { name: '004 Seat holds' })).toContainText('2 of 2 tasks done')
  specdeskJson(folder, ['review', 'approve', '001'], desk.env)
  await expect(page.getByRole('group', { name: 'Specify' })).toContainText('2 of 3 approved')
  writeFiles(folder, { 'specs/001-cart/spec.md': CART_SPEC.replace('30 days', '60 days') })
  await expect(needs.getByText('1 open question, 1 approval lapsed', { exact: true })).toBeVisible()
  await needs.getByRole('button', { name: 'Review' }).click()
  await expect(desk.article).toContainText('Prices include tax')
  await page.getByRole('button', { name: 'Home 2 need you' }).click()
  await expect(page.getByRole('group', { name: 'Confirm' })).toContainText('Seat holds')
})
