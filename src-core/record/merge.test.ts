import fc from 'fast-check'
import { expect, test } from 'vitest'
import { mergeRecords } from './merge'

const comment = (id, more = {}) => ({ id, comment: id, status: 'pending', ...more })

test("each side's change is taken, and no words are lost where both changed the same", () => {
  const base = {
    status: 'specified',
    intent: 'a',
    reviewComments: [comment('gone'), comment('both'), comment('each')],
  }
  const ours = {
    status: 'planning',
    intent: 'b',
    reviewComments: [
      comment('both', { comment: 'mine' }),
      comment('each', { status: 'applied' }),
      comment('new'),
    ],
  }
  const theirs = {
    status: 'planned',
    intent: 'c',
    reviewComments: [
      comment('gone'),
      comment('both', { comment: 'yours' }),
      comment('each', { comment: 'better' }),
    ],
  }
  expect(mergeRecords(base, ours, theirs)).toEqual({
    status: 'planned',
    intent: 'b',
    history: [],
    mergeSetAside: [{ key: 'intent', value: 'c' }],
    reviewComments: [
      comment('both', { comment: 'mine' }),
      comment('both-2', { comment: 'yours' }),
      comment('each', { status: 'applied', comment: 'better' }),
      comment('new'),
    ],
  })
})

test('a reactivation on one side is not undone by the other', () => {
  const closed = { status: 'completed' }
  expect(mergeRecords(closed, closed, { status: 'implemented' }).status).toBe('implemented')
})

test('a merge holds every entry and comment of both sides once, whichever side is ours', () => {
  const owned = fc.array(fc.record({ side: fc.constantFrom('base', 'ours', 'theirs'), time: fc.nat(9) }))
  fc.assert(
    fc.property(owned, (items) => {
      const all = items.map((item, index) => ({
        ...item,
        id: `c${index}`,
        at: new Date(item.time).toISOString(),
      }))
      const recordOf = (...sides) => {
        const kept = sides.flatMap((side) => all.filter((item) => item.side === side))
        return { history: kept, reviewComments: kept }
      }
      const [base, ours, theirs] = [recordOf('base'), recordOf('base', 'ours'), recordOf('base', 'theirs')]
      for (const merged of [mergeRecords(base, ours, theirs), mergeRecords({}, theirs, ours)]) {
        for (const list of [merged.history, merged.reviewComments]) {
          expect(list).toHaveLength(all.length)
          expect(list).toEqual(expect.arrayContaining(all))
        }
        expect(merged.history.slice(0, base.history.length)).toEqual(base.history)
      }
    }),
  )
})
