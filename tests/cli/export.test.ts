import { join } from 'node:path'
import { expect, test } from 'vitest'
import { specdesk } from '../fixtures/cli'
import { folderWith, readText } from '../fixtures/folders'
import { CART_SPEC } from '../fixtures/specs'

test('export writes one page with every document, its images and its links', () => {
  const folder = folderWith({
    'specs/001-cart/spec.md': CART_SPEC,
    'specs/001-cart/plan.md':
      '# Plan\n\nFR-002, [notes](spec.md#notes), ![flow](flow.svg)\n\n<script>alert(1)</script>',
    'specs/001-cart/flow.svg': '<svg xmlns="http://www.w3.org/2000/svg"/>',
    'specs/001-cart/contracts/api.yaml': 'openapi: 3.1.0\n',
    'specs/001-cart/research.md': Buffer.from([0xff, 0xfe, 0x41]),
  })
  const { status, stdout } = specdesk(folder, ['export', '1', '--out', join(folder, 'out/cart.html')])
  expect(status).toBe(0)
  expect(stdout).toContain('research.md is not UTF-8')

  const html = readText(folder, 'out/cart.html')
  expect(html).toContain('A shopper MUST be able to add an item.')
  expect(html).toContain('<span class="hljs-attr">openapi:</span>')
  expect(html).toContain('src="data:image/svg+xml;base64,')
  expect(html).not.toContain('<script')
  const targets = [...html.matchAll(/ href="#?([^"]*)"/g)].map(([, id]) => id)
  expect(targets).toEqual(expect.arrayContaining(['d1-h-notes', 'd1-line-6']))
  for (const id of targets) expect(html).toContain(` id="${id}"`)
})

test('export never replaces a document', () => {
  const folder = folderWith({ 'specs/001-cart/spec.md': CART_SPEC })
  expect(specdesk(folder, ['export', '1', '--out', join(folder, 'specs/001-cart/spec.md')]).status).toBe(2)
  expect(readText(folder, 'specs/001-cart/spec.md')).toBe(CART_SPEC)
})
