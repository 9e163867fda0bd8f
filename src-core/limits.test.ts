import fc from 'fast-check'
import { expect, test } from 'vitest'
import { isSlowGlob } from './limits'
import { fits } from './living/glob'
import { parseRecord } from './record/stored'
import { alertFor } from './runs/alerts'
import { readYaml } from './yaml'

const nested = (levels) => '['.repeat(levels) + ']'.repeat(levels)
const keys = (count) => Array.from({ length: count }, (_, index) => `k${index}: 1\n`).join('')

test('YAML and records are read up to their limits, and refused past them', () => {
  expect(() =>
    [nested(64), keys(2000), 'a: &a [1]\nb: *a\nc: {{d}}'].map((text) => readYaml(text)),
  ).not.toThrow()
  expect(() => readYaml(nested(66))).toThrow('64 levels')
  expect(() => readYaml(keys(2002))).toThrow('2,000 entries')
  expect(() => parseRecord(`{"a":${nested(63)}}`, 'r')).not.toThrow()
  expect(() => parseRecord(`{"a":${nested(64)}}`, 'r')).toThrow('64 levels')
})

test('a living glob matches as its regular expression would, and without trying every way', () => {
  const SOURCES = { '**/': '(?:.*/)?', '/**': '(?:/.*)?', '**': '.*', '*': '[^/]*', '?': '[^/]' }
  const text = (...units) => fc.string({ unit: fc.constantFrom(...units), maxLength: 7 })
  fc.assert(
    fc.property(text('a', 'b', '/', '*', '**', '?'), text('a', 'b', '/'), (glob, path) => {
      const source = glob.replace(/\*\*\/|\/\*\*$|\*\*|[*?]/g, (wildcard) => SOURCES[wildcard])
      return fits(glob, path) === new RegExp(`^${source}$`).test(path)
    }),
    { numRuns: 20_000 },
  )
  expect(fits(`${'*a'.repeat(60)}b*`, 'a'.repeat(250))).toBe(false)
})

test('globs that people write are not taken for slow ones', () => {
  const usual = [
    'apps/*/packages/*/docs/*/specs/*',
    '**/{specs,docs}/[0-9]*',
    '**/?(*.)+(spec|test).[jt]s?(x)',
  ]
  expect(usual.filter(isSlowGlob)).toEqual([])
  expect(['*a*a*a*ab', '(a+)+b', '{a,a}'.repeat(9)].every(isSlowGlob)).toBe(true)
})

test('a notification holds neither markup nor escape sequences', () => {
  const hostile = '<b>\x1b]0;a\x07'
  const alert = alertFor({ state: 'needs-you', spec: `specs/${hostile}`, label: hostile, reason: hostile })
  expect(alert.title + alert.body).not.toMatch(/[<>\p{Cc}]/u)
})
