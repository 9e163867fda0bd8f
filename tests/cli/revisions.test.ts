import { expect, test } from 'vitest'
import { specdesk, specdeskJson } from '../fixtures/cli'
import { folderWith, recordOf, writeFiles } from '../fixtures/folders'
import { commitFiles, gitIn, repoWith } from '../fixtures/git'
import { CART_PLAN, CART_SPEC, SHOP } from '../fixtures/specs'

const FILE = 'specs/001-cart/spec.md'

test("a comment names its author without trust, and is changed without losing another tool's keys", () => {
  const theirs = {
    id: 'a',
    doc: 'spec',
    comment: 'Old',
    status: 'pending',
    mood: 'calm',
    anchor: { heading: 'Notes', blockText: 'Prices include tax.', line: 12 },
  }
  const folder = repoWith({
    ...SHOP,
    'specs/001-cart/.spec-context.json': { reviewComments: [theirs, 'odd'] },
  })
  specdeskJson(folder, ['comment', 'edit', '1', 'a', 'New'])
  specdeskJson(folder, ['comment', 'reply', '1', 'a', 'Agreed'])
  specdeskJson(folder, ['comment', 'resolve', '1', 'a'])
  expect(recordOf(folder, 'specs/001-cart').reviewComments).toMatchObject([
    { ...theirs, comment: 'New', status: 'applied', replies: [{ author: 'Test Reviewer', text: 'Agreed' }] },
    'odd',
  ])
  specdeskJson(folder, ['comment', 'delete', '1', 'a'])
  expect(recordOf(folder, 'specs/001-cart').reviewComments).toEqual(['odd'])
})

test('changes since the last review show word by word until they are marked', () => {
  const folder = folderWith({ 'specs/001-cart/plan.md': CART_PLAN })
  specdeskJson(folder, ['changes', '1', '--reviewed'])
  writeFiles(folder, { 'specs/001-cart/plan.md': CART_PLAN.replace('Basket', 'Trolley') })
  expect(specdesk(folder, ['changes', '1']).stdout).toContain('Shopper --> [-Basket-]{+Trolley+}')
  specdeskJson(folder, ['changes', '1', '--reviewed'])
  expect(specdeskJson(folder, ['changes', '1'])).toEqual([])
})

test('history compares requirements with HEAD and with earlier commits', () => {
  const folder = repoWith(SHOP)
  const reworded = CART_SPEC.replace('30 days', 'a week')
  commitFiles(folder, { [FILE]: reworded }, 'Shorten it')
  writeFiles(folder, {
    [FILE]: reworded
      .replace(/.*FR-001.*\n/, '')
      .replace('FR-002', 'FR-001')
      .replaceAll('\n', '\r\n'),
  })
  const history = (...args) => specdeskJson(folder, ['--trust', 'history', '1', ...args])

  expect(history()).toMatchObject({
    changes: [
      { id: 'FR-001', kind: 'renamed', formerId: 'FR-002' },
      { id: 'FR-001', kind: 'removed' },
    ],
    commits: [{ subject: 'Shorten it' }, { subject: 'Start' }],
  })
  expect(history('HEAD', '--within').changes).toMatchObject([
    { id: 'FR-002', kind: 'reworded', after: 'A cart MUST keep its items for a week.' },
  ])
  expect(history('HEAD~1', '--within').changes.map(({ kind }) => kind)).toEqual(['added', 'added', 'added'])
  expect(specdesk(folder, ['--trust', 'history', '1', 'nope']).stderr).toContain('no commit "nope"')
  expect(specdesk(folder, ['history', '1']).stderr).toContain('not trusted')
})

test('history says when there is no repository, and counts all as new in an empty one', () => {
  const folder = folderWith(SHOP)
  expect(specdesk(folder, ['--trust', 'history', '1']).stderr).toContain('not in a git repository')
  gitIn(folder, 'init')
  expect(specdeskJson(folder, ['--trust', 'history', '1']).changes).toHaveLength(3)
})
