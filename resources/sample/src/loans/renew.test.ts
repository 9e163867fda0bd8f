import assert from 'node:assert/strict'
import { test } from 'node:test'
import { renew } from './renew.ts'

test('refuses a third', () => {
  const now = new Date('2026-11-05')
  const loan = { firstDue: new Date('2026-11-06'), renewals: [now, now] }
  assert.throws(() => renew(loan, now), /renewed twice/)
})
