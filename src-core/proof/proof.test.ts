import { expect, test } from 'vitest'
import { readFacts } from '../documents/parser'
import { readRecord } from '../record/record'
import { diffLinesOf, fileFinder, groupByTask } from './changes'
import { rowOf } from './code-comments'
import { taskFlags, testFlags } from './flags'

const FILES = { 'app/src/cart.ts': '', 'app/src/tax.ts': '', 'app/cart.test.ts': "test('keeps its items')" }
const facts = {
  find: fileFinder(Object.keys(FILES)),
  changed: ['app/src/cart.ts', 'app/src/old.ts'],
  isWatched: () => true,
  read: (path) => FILES[path],
}
const tasksIn = (text) => readFacts(text).tasks

test.each([
  ['[x] T001 Add tax in src/tax.ts', ['PROOF-FILE-UNTOUCHED']],
  ['[x] T001 Add src/gone.ts', ['PROOF-FILE-MISSING']],
  ['[ ] T001 Add src/gone.ts', []],
  ['[x] T001 Change `Cart.ts` to call src/tax.ts', []],
  ['[x] T001 Take out src/old.ts', []],
  ['[x] T001 Delete src/scratch.ts', []],
  ['[x] T001 [P] [US1] Verify src/tax.ts', []],
  ['[x] T001 Read the key from ~/.config/shop.json', []],
])('%s', (task, codes) => {
  expect(taskFlags(tasksIn(`- ${task}`), null, facts).map(({ code }) => code)).toEqual(codes)
})

test.each([
  ['x', 'cart.test.ts::cart > keeps_its_items', 0],
  ['x', 'cart.test.ts::expires', 1],
  ['x', 'tax.test.ts', 1],
  ['x', 'by hand in the browser', 0],
  [' ', 'tax.test.ts', 0],
])('with a task at [%s], citing %s raises %i flags', (box, cited, count) => {
  const record = readRecord({ coverage: { 'FR-001': { tests: [cited] } } })
  expect(testFlags(tasksIn(`- [${box}] T001 Build it`), record, facts)).toHaveLength(count)
})

test('a file shows once, under every task that names it or recorded it', () => {
  const files = ['a.md', 'src/cart.ts', 'src/tax.ts'].map((path) => ({ path }))
  const tasks = tasksIn('- [x] T001 Add src/tax.ts and src/cart.ts\n- [x] T002 Tidy')
  const groups = groupByTask(files, tasks, [{ id: 'T002', files: ['./src/tax.ts'] }])
  expect(
    groups.map((group) => `${group.tasks.map(({ id }) => id)}: ${group.files.map(({ path }) => path)}`),
  ).toEqual(['T001: src/cart.ts', 'T001,T002: src/tax.ts', ': a.md'])
})

test('a comment follows its words, and is put on no twin', () => {
  const rows = diffLinesOf([
    { oldStart: 4, newStart: 7, lines: [' }\r', '-old', '+new', ' }', '\\ No newline'] },
  ])
  const lineOf = (line, quote, removed = false) => rowOf({ line, quote, removed }, rows)?.line
  expect([lineOf(2, 'new'), lineOf(5, 'old', true), lineOf(9, '}')]).toEqual([8, 5, 9])
  expect([lineOf(8, 'old'), lineOf(2, '}')]).toEqual([undefined, undefined])
})
