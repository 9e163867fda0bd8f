import fc from 'fast-check'
import { expect, test } from 'vitest'
import { collapseSpace } from '../documents/lines'
import { diffWords } from './word-diff'

const marked = (before, after) =>
  diffWords(before, after)
    .map(({ kind, text }) => ({ same: text, added: `{+${text}+}`, removed: `[-${text}-]` })[kind])
    .join('')

test.each([
  ['Held for one hour.', 'Held for 15 minutes.', 'Held for [-one hour-]{+15 minutes+}.'],
  ['Held for\n  one hour', 'Held for one hour', 'Held for one hour'],
  ['保留三十天', '保留七天', '保留[-三十-]{+七+}天'],
  ['', 'New', '{+New+}'],
])('%j to %j', (before, after, expected) => expect(marked(before, after)).toBe(expected))

test('the parts give back both texts', () => {
  const text = fc.array(fc.constantFrom('a', 'cart', ' ', '\n', '.', '語', '😀')).map((all) => all.join(''))
  const without = (changes, kind) => changes.flatMap((one) => (one.kind === kind ? [] : one.text)).join('')
  fc.assert(
    fc.property(text, text, (before, after) => {
      const changes = diffWords(before, after)
      expect(without(changes, 'removed')).toBe(after)
      expect(collapseSpace(without(changes, 'added'))).toBe(collapseSpace(before))
    }),
    { seed: 5 },
  )
})
