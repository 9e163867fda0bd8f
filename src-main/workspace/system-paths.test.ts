import { posix, win32 } from 'node:path'
import { expect, test } from 'vitest'
import { findSpec } from '@core/specs/lookup'
import { unnumberedName } from '@core/specs/naming'
import { pathWithin, realPathWithin } from './system-paths'

test.for([
  ['C:\\Shop', 'C:\\Shop\\specs\\001-cart', 'specs/001-cart'],
  ['C:\\Shop', 'c:/shop/specs/001-cart', 'specs/001-cart'],
  ['C:\\Shop', 'C:\\Shop', ''],
  ['C:\\', 'C:\\specs', 'specs'],
  ['\\\\server\\work\\shop', '\\\\SERVER\\work\\shop\\specs', 'specs'],
  ['C:\\Shop', 'C:\\Shop-old\\specs', null],
  ['C:\\Shop', 'D:\\Shop\\specs', null],
  ['C:\\Shop', 'C:\\Shop\\specs\\..\\..\\secret', null],
  ['\\\\server\\work\\shop', '\\\\other\\work\\shop\\specs', null],
])('on Windows, in %s, %s is %j', ([root, absolute, expected]) => {
  expect(pathWithin(root, absolute, win32)).toBe(expected)
})

test('elsewhere a backslash is part of a name', () => {
  expect(pathWithin('/shop', '/shop/..\\a', posix)).toBe('..\\a')
})

/** A disk that has only these paths, each with its real spelling, and that notes what it is asked. */
function diskWith(real) {
  const asked = []
  const realPathOf = (path) => (asked.push(path), real[path.toLowerCase()] ?? null)
  return { asked, realPathOf }
}

test('a Windows path gets its real case, and one on a missing drive or behind a junction is outside', () => {
  const { realPathOf } = diskWith({ 'c:\\shop\\specs': 'C:\\Shop\\Specs', 'c:\\shop\\link': 'D:\\Else' })
  const resolved = (path) => realPathWithin('C:\\Shop', path, realPathOf, win32)
  expect(resolved('SPECS/new/spec.md')).toBe('C:\\Shop\\Specs\\new\\spec.md')
  expect(['Z:\\gone\\spec.md', 'link/spec.md', '..\\spec.md'].map(resolved)).toEqual([null, null, null])
})

test("another computer's share is never looked at, and the open one is", () => {
  const { asked, realPathOf } = diskWith({})
  expect(realPathWithin('C:\\Shop', '//host/share/a.png', realPathOf, win32)).toBeNull()
  expect(asked).toEqual([])
  expect(realPathWithin('\\\\host\\share\\shop', 'a.png', realPathOf, win32)).toBe(
    '\\\\host\\share\\shop\\a.png',
  )
})

test("a path through macOS's own links is inside", () => {
  const { realPathOf } = diskWith({ '/tmp/shop': '/private/tmp/shop' })
  expect(realPathWithin('/private/tmp/shop', '/tmp/shop/a.md', realPathOf, posix)).toBe(
    '/private/tmp/shop/a.md',
  )
})

test('a name that macOS stored decomposed is found as it is typed', () => {
  const spec = { path: 'specs/001-Café-장바구니'.normalize('NFD') }
  for (const typed of ['001-café-장바구니', 'café-장바구니']) expect(findSpec([spec], typed)).toBe(spec)
})

test('a new folder takes no name that Windows or a disk without case would refuse', () => {
  expect(unnumberedName([], 'AUX')).toBe('aux-2')
  expect(unnumberedName(['Café'.normalize('NFD')], 'café')).toBe('café-2')
})
