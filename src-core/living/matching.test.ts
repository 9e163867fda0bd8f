import { expect, test } from 'vitest'
import { livingSpec, requirement } from '../../tests/fixtures/living'
import { coverageOf } from './coverage'
import { fits } from './glob'
import { readLivingSpec } from './living-spec'

test.each([
  ['src/**', 'src', true],
  ['src/**', 'src/a/b.ts', true],
  ['src/**', 'srcs/a.ts', false],
  ['src/*.ts', 'src/a/b.ts', false],
  ['**/migrations/**', 'migrations/1.sql', true],
  ['app/(shop)/[id]/**', 'app/(shop)/[id]/page.tsx', true],
  ['*.{js,ts}', 'a.js', false],
  ['Src/**', 'src/a.ts', false],
])('%s against %s is %s', (glob, path, expected) => expect(fits(glob, path)).toBe(expected))

test('a requirement is covered only by its own name beside a test that exists', () => {
  const names = ['Log in', 'Log in with a key', 'Requirement: Log out', 'Lock', 'Unlock', '在庫を確保する']
  const text = livingSpec(
    'Auth',
    ...names.map((name) => requirement(name)),
    '### Numbered\n- **FR-003**: x\n- **FR-30**: y',
  )
  const coverage = [
    '- **log in with a key.** → `tests/key.test.ts`',
    '| Log out | [the test](src/out.spec.ts) |',
    '- Lock → tests/gone.test.ts',
    '- Unlock → tests/key.test.ts::"no such title"',
    '- 在庫を確保する → stock_test.go',
    '| fr-3 | auth.py::test_three |',
  ].join('\r\n')
  const exists = (path, name) => !path.includes('gone') && name !== 'no such title'
  const rows = coverageOf(readLivingSpec(text, 'companion').requirements, coverage, exists)
  expect(rows.filter(({ covered }) => covered).map(({ id }) => id)).toEqual([
    'Log in with a key',
    'Log out',
    '在庫を確保する',
    'FR-003',
  ])
  expect(rows).toHaveLength(8)
})
