import { expect, test } from 'vitest'
import { specdesk, specdeskJson } from '../fixtures/cli'
import { folderWith, stateOf, writeFiles } from '../fixtures/folders'
import { CART_SPEC, SHOP } from '../fixtures/specs'

test('list and show answer from the files and change none', () => {
  const folder = folderWith(SHOP)
  const before = stateOf(folder)
  expect(specdeskJson(folder, ['list'])).toMatchObject([
    { path: 'specs/003-coupons', title: 'Coupons', status: 'archived' },
    { path: 'specs/002-search', title: 'Search', status: 'implemented', tasks: { done: 2, total: 2 } },
    { path: 'specs/001-cart', title: 'Shopping cart', status: 'specified', tasks: { done: 0, total: 0 } },
  ])
  for (const name of ['1', '001', '001-cart', 'specs/001-cart/']) {
    expect(specdeskJson(folder, ['show', name])).toMatchObject({
      next: 'plan',
      requirements: [
        { id: 'FR-001' },
        { id: 'FR-002', text: 'A cart MUST keep its items for 30 days.' },
        { id: 'FR-003' },
      ],
      questions: [{ id: 'Q1', text: 'how many items?' }],
    })
  }
  expect(stateOf(folder)).toEqual(before)
})

test('a comment follows its words, and is outdated once they are gone', () => {
  const folder = folderWith(SHOP)
  specdeskJson(folder, ['comment', 'add', '1', '--file', 'spec.md', '--line', '5', 'Any item?'])
  specdeskJson(folder, ['comment', 'add', '1', '--file', 'SPEC.md', '--line', '12', 'Which', 'tax?'])
  writeFiles(folder, {
    'specs/001-cart/spec.md': '\n'.repeat(30) + CART_SPEC.replace('Prices include tax.', ''),
  })
  expect(specdeskJson(folder, ['comment', 'list', '1'])).toMatchObject([
    { file: 'spec.md', line: 35, text: 'Any item?', status: 'pending', outdated: false },
    { file: 'spec.md', line: null, text: 'Which tax?', outdated: true },
  ])
})

test.each([
  [['show', '9'], 1, 'No spec is named'],
  [['show', '001'], 1, 'ambiguous'],
  [['show'], 2, 'No spec is current. Name the spec.'],
  [['history', '2'], 1, '`specdesk trust`'],
  [['status', '2', 'done'], 2, '"done" is none of draft, specifying'],
  [['new', '--workflow', 'kiro', 'Gifts'], 2, 'make the folder .kiro'],
  [['new', '--project', 'web', 'Gifts'], 1, 'Name one of these: "."'],
  [['tests', '2', 'edit', 'a.test.js', 'gone.js'], 1, 'There is no file'],
  [['lisst'], 2, 'no command, folder or document'],
  [['comment', 'add', '001-cart', '--file', 'spec.md', '--line', 'x', 'Hm'], 2, 'line'],
  [['comment', 'add', '001-cart', '--file', 'spec.md', '--line', '99', 'Hm'], 2, 'no line 99'],
  [['comment', 'add', '001-cart', '--file', '../002-search/spec.md', '--line', '1', 'Hm'], 1, 'no document'],
  [['comment', 'add', '3', '--file', 'spec.md', '--line', '1', 'Hm'], 1, 'archived'],
])('%j exits %i', (args, status, message) => {
  const folder = folderWith({ ...SHOP, 'specs/001-wishlist/spec.md': '# Wishlist\n' })
  const before = stateOf(folder)
  expect(specdesk(folder, args)).toMatchObject({ status, stderr: expect.stringContaining(message) })
  expect(stateOf(folder)).toEqual(before)
})

test('an unreadable spec is named and hides no other', () => {
  const folder = folderWith({ ...SHOP, 'specs/004-latin/spec.md': Buffer.from('# Caf\xe9\n', 'latin1') })
  const { stdout } = specdesk(folder, ['list'])
  expect(stdout).toContain('Shopping cart')
  expect(stdout).toContain('specs/004-latin/spec.md is not UTF-8')
})

test("a spec's escape sequences do not reach the terminal", () => {
  const folder = folderWith({ 'specs/001-red/spec.md': '# \x1b[31mRed\n' })
  expect(specdesk(folder, ['list']).stdout).toContain('\uFFFD[31mRed')
})

test('an agent cannot trust a folder', () => {
  expect(specdesk(folderWith(), ['trust'], { SPECDESK_STEP: 'plan' }).status).toBe(1)
  expect(specdesk(folderWith(), ['trust']).status).toBe(0)
})
