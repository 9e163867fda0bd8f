import { expect, test } from 'vitest'
import { describeSpec } from '../specs/describe'
import { SPEC_KIT } from './formats'

function standing(documents, record?) {
  const texts = { ...documents, ...(record && { '.spec-context.json': JSON.stringify(record) }) }
  const files = Object.keys(texts).map((file) => ({ file, size: 1, modifiedAt: 1 }))
  const spec = describeSpec({
    path: 'specs/001-a',
    project: '',
    format: SPEC_KIT,
    files,
    read: (file) => texts[file],
  })
  return [spec.status, spec.fromFiles, spec.group, spec.next]
}

const planned = { 'spec.md': '# A', 'plan.md': '# Plan' }
const ticked = { ...planned, 'tasks.md': '- [x] T001' }
const entry = (step, kind, by = 'extension') => ({
  step,
  substep: null,
  kind,
  by,
  at: '2027-01-01T00:00:00Z',
})

test('the files speak when the record is missing or behind', () => {
  expect(standing(planned)).toEqual(['planned', true, 'active', 'tasks'])
  expect(standing(ticked, { status: 'draft' })).toEqual(['implemented', true, 'completed', null])
})

test('an unfilled template is not output', () => {
  expect(standing({ ...planned, 'plan.md': '# Implementation Plan: [FEATURE]' })[0]).toBe('specified')
})

test('a running step is not done just because its document is there', () => {
  expect(standing(planned, { status: 'planning', history: [entry('plan', 'start')] })).toEqual([
    'planning',
    false,
    'active',
    'plan',
  ])
})

test('a running status whose step is over is settled', () => {
  expect(standing(planned, { status: 'tasking', history: [entry('tasks', 'complete')] })[0]).toBe(
    'ready-to-implement',
  )
  expect(standing(ticked, { status: 'implementing' })).toEqual(['implemented', false, 'active', null])
})

test("a closed record, or a person's choice, beats the files", () => {
  expect(standing(planned, { status: 'archived' })).toEqual(['archived', false, 'archived', null])
  expect(standing(ticked, { status: 'specified', history: [entry('specify', 'complete', 'user')] })[0]).toBe(
    'specified',
  )
})
