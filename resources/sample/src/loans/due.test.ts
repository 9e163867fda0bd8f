import assert from 'node:assert/strict'
import { test } from 'node:test'
import { dueDateOf } from './due.ts'

test('a renewal adds 7 days', () => {
  const loan = { firstDue: new Date('2026-11-06'), renewals: [new Date('2026-11-05')] }
  assert.deepEqual(dueDateOf(loan), new Date('2026-11-13'))
})
