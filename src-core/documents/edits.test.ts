import fc from 'fast-check'
import { expect, test } from 'vitest'
import { inFormOf, withTaskTicked } from './edits'
import { linesOf } from './lines'

const TASKS = '\uFEFF---\r\ndescription: [x]\r\n---\r\n- [ ] T001 a\r\n- [ ] T001a [ ] b\n- [ ]* T001b c\r\n'

test('ticking changes that one box and no other byte, even when the task has moved', () => {
  const ticked = withTaskTicked(TASKS, { line: 2, text: 'T001a [ ] b' }, true)
  expect(ticked).toBe(TASKS.replace('[ ] T001a', '[x] T001a'))
  expect(withTaskTicked(ticked, { line: 5, text: 'T001a [ ] b' }, false)).toBe(TASKS)
})

test('twins are told apart by their line, and a task that was reworded is refused', () => {
  expect(withTaskTicked('- [ ] a\n- [ ] a', { line: 2, text: 'a' }, true)).toBe('- [ ] a\n- [x] a')
  expect(() => withTaskTicked('- [ ] b', { line: 1, text: 'a' }, true)).toThrow(/just changed/)
})

test('an edit keeps the BOM and the ending of every line that it did not touch', () => {
  expect(inFormOf('\uFEFFa\r\nb\nc\r\n', 'new\na\nb\nc\n')).toBe('\uFEFFnew\r\na\r\nb\nc\r\n')
})

test('saving what was opened gives the same bytes', () => {
  fc.assert(
    fc.property(fc.array(fc.constantFrom('a', 'b', '\n', '\r\n', '\r')), fc.boolean(), (parts, hasBom) => {
      const text = (hasBom ? '\uFEFF' : '') + parts.join('')
      expect(inFormOf(text, linesOf(text).join('\n'))).toBe(text)
    }),
  )
})
