import { expect, test } from 'vitest'
import { readProgramStatus } from './program-status'

test.each([
  ['state=done:app=claude-code', { state: 'done' }],
  [`state=blocked:kind=permission:msg=${btoa('Edit a.ts?')}`, { state: 'blocked', message: 'Edit a.ts?' }],
  ['state=done:id=subagent-1', null],
  ['state=clear', null],
])('%s', (payload, signal) => {
  expect(readProgramStatus(payload)).toEqual(signal)
})
