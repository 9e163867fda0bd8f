import { createHash } from 'node:crypto'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { decisionOn } from '../review/sign-off'
import { approvalDigest, trailersOf } from './approval'
import { evidenceOf } from './observed'

const digest = (text) => `sha256:${createHash('sha256').update(text).digest('hex')}`
const decided = (wording, comment?) => decisionOn({ wording }, {}, digest, comment)

test("the digests are those of speccoder's format", () => {
  const approved = decided('- **FR-001**: A visitor MUST be able to reserve a seat.')
  expect(approved.sha256).toBe('sha256:d29c7ff7c2f91eadf94c3890c4c86008aae6ae2f4bc9b281b547419c186bc2bd')
  const requirements = { 'FR-001': approved, 'FR-002': decided('Other.', 'Change it.') }
  expect(approvalDigest({ requirements }, {}, digest)).toBe(
    'sha256:5cd2f5a439cb028cf9d9339ebaf1296695226e1507202cff00fc7e2fb8c0ef81',
  )
  const oracle = { US2: { manifest_sha256: 'b' }, US1: { manifest_sha256: 'a' } }
  expect(approvalDigest({ requirements }, oracle, String)).toBe(`FR-001=${approved.sha256}\nUS1=a\nUS2=b`)
})

test('a trailer is one line, whatever the name', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'binary-ascii' }), (by) => {
      const story = { wording: 'w', oracle: { requirement_sha256: 'w', manifest_sha256: 'm', by } }
      expect(trailersOf([story, { ...story, wording: 'other' }], { approval: { sha256: 'a' } })).toEqual([
        expect.stringMatching(/^Acceptance: review manifest=m approval=a wording=w by=\P{Cc}*$/u),
      ])
    }),
  )
})

test('a requirement is green only if all its tests are, for the words and the tests that the story has now', () => {
  const story = { id: 'US1', wording: 'w', manifest: 'm', oracle: null }
  const seen = (change = {}, second = 'passed') => ({
    ...{ runner: 'specdesk', wording: 'w', manifest: 'm', frozen: true, heldOut: null, at: '', ...change },
    tests: [
      { path: 'a', requirements: ['FR-001', 'FR-002'], before: 'assertion', now: 'passed' },
      { path: 'b', requirements: ['FR-002', 'FR-003'], before: 'passed', now: second },
    ],
  })
  const shown = (own, recorded?) =>
    [...evidenceOf([story], { acceptance: { US1: recorded } }, () => own).values()].map(
      ({ wasRed, now, isOwn }) => `${wasRed ? 'red' : 'not red'} ${now}${isOwn ? '' : ' elsewhere'}`,
    )
  expect(shown(seen())).toEqual(['red green', 'red green', 'not red green'])
  expect(shown(seen({}, 'assertion'), seen())).toEqual(['red green', 'red failing', 'not red failing'])
  expect(shown(seen({ heldOut: { passed: 0, total: 1 } }))[0]).toBe('red failing')
  expect(shown(undefined, seen())[0]).toBe('red green elsewhere')
  expect([shown(seen({ wording: 'old' })), shown(seen({ manifest: 'old' }))]).toEqual([[], []])
})
