import { expect, test } from 'vitest'
import { newFolderName, titleOf } from './naming'

test.each([
  [[], 'I want to add gift cards to the UI', '001-gift-cards-ui'],
  [['001-cart', '001-wishlist', '009-tax', '20260102-093000-x', '99-y'], 'Refunds', '010-refunds'],
  [['003-'], '선물 카드', '004-선물-카드'],
  [[], '../?!', '001-feature'],
])('after %j, %j gets %s', (siblings, description, name) => {
  expect(newFolderName(siblings, description)).toBe(name)
})

test('a title is the recorded name, else the heading, else the slug', () => {
  const headings = [{ level: 1, text: 'Feature Specification: Gift cards' }]
  expect(titleOf('001-gifts', 'Vouchers', headings)).toBe('Vouchers')
  expect(titleOf('001-gifts', '001-gifts', headings)).toBe('Gift cards')
  expect(titleOf('001-gifts', null, [])).toBe('gifts')
})
