import { expect, test } from 'vitest'
import { changedSections, successorOf } from './revision'

const DOC = '# Cart\n\n## Add\n\n### Limits\n\nAt most ten.\n\n## Remove\n\n### Limits\n\nNone at all.\n'
const outside = (after, lines) =>
  changedSections(DOC, after, lines).flatMap((one) => (one.outside ? one.line : []))

test('equal headings in two places are two sections', () => {
  expect(outside(DOC.replace('ten', 'five').replace('None', 'Some'), [7])).toEqual([13])
})

test('a new section is outside, even right after the commented one', () => {
  expect(outside(DOC.replace('## Remove', '## Share\n\nBy link.\n\n## Remove'), [7])).toEqual([9])
})

test('a comment on a heading covers all that is under it, whatever it is renamed to', () => {
  expect(outside(DOC.replace('## Add', '## Put in').replace('ten', 'five'), [3])).toEqual([])
})

test('a rewritten line is succeeded by its replacement, and a deleted one by nothing', () => {
  expect(successorOf(DOC, `\n${DOC.replace('At most ten.', 'Twenty, for members.')}`, 7)).toBe(8)
  expect(successorOf(DOC, DOC.replace('At most ten.\n\n', ''), 7)).toBeNull()
})
