import { expect, test } from '../fixtures/desk'
import { readText, writeFiles } from '../fixtures/folders'
import { gitIn, repoWith } from '../fixtures/git'
import { specdeskJson } from '../fixtures/cli'

test('a planned spec is made current, committed, moved to a worktree and merged back', async ({ desk }) => {
  const folder = repoWith({
    '.specify/init-options.json': {},
    'specs/041-tax/spec.md': '# Tax\n\nCharge it.\n',
  })
  writeFiles(folder, {
    'specs/042-seats/spec.md': '# Seat holds\n\n- **FR-001**: A seat MUST be held for 15 minutes.\n',
    'specs/042-seats/plan.md': '# Plan\n\nExpire a hold when it is read.\n',
    'specs/042-seats/tasks.md': '# Tasks\n\n- [ ] T001 Hold a seat (FR-001)\n',
  })
  specdeskJson(folder, ['trust'], desk.env)
  const page = await desk.launch(folder)
  const choose = async (name) => {
    await desk.tree.getByRole('treeitem', { name: 'Seat holds' }).click({ button: 'right' })
    await page.getByRole('menuitem', { name }).click()
  }
  const agree = (name) => page.getByRole('dialog').getByRole('button', { name }).click()
  await choose('Make Current')
  await page.getByRole('button', { name: 'Current: 042' }).click()
  await page.getByRole('button', { name: 'Commit…' }).click()
  await expect(page.getByRole('dialog')).toContainText('tasks.md')
  await agree('Commit')
  await expect(page.getByText('Planning is done')).toBeHidden()
  expect(gitIn(folder, 'status', '--porcelain')).toBe('')

  await choose('Move to Its Own Worktree…')
  await agree('Create Worktree')
  await expect(desk.tree.getByRole('treeitem', { name: 'Worktree 042-seats' })).toBeVisible()
  await expect(desk.tree.getByRole('treeitem', { name: 'Seat holds' })).toHaveCount(1)
  writeFiles(folder, {
    '.specdesk/worktrees/042-seats/specs/042-seats/spec.md': '# Seat holds\n\nFor ten minutes.\n',
  })
  await expect(desk.article).toContainText('For ten minutes')
  await page.getByRole('button', { name: 'Merge Back…' }).click()
  await expect(page.getByRole('list', { name: 'Committed first' })).toContainText('spec.md')
  await agree('Merge')
  await expect(page.getByText('Merged Seat holds into main.')).toBeVisible()
  await expect(desk.tree.getByRole('treeitem', { name: 'Worktree' })).toHaveCount(0)
  await expect(desk.tree.getByRole('treeitem', { name: 'Seat holds' })).toHaveCount(1)
  expect(readText(folder, 'specs/042-seats/spec.md')).toContain('For ten minutes')
})
