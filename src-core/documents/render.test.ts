import { expect, test } from 'vitest'
import { localLinkOf } from './links'
import { readFacts } from './parser'
import { renderDocument, renderFile } from './render'
import { newerSourceOf } from './staleness'

const htmlOf = (text) =>
  renderDocument(text)
    .blocks.map(({ html }) => html)
    .join('')
const textOf = (text) =>
  htmlOf(text)
    .replace(/<[^>]*>/g, '')
    .trim()

test.each(['<script>', '<name>', '<div style="position: fixed">', '<!-- never closed', '<details>', '<?php'])(
  '%s stays visible and hides no task after it',
  (line) => {
    const text = `${line}\n- [ ] a\n\n- [x] b`
    expect(readFacts(text).tasks).toHaveLength(2)
    expect(textOf(text)).toContain(line.slice(1, 5))
  },
)

test('details hold the blocks between their tags', () => {
  const { blocks } = renderDocument(
    '<details>\n<summary><b>More</b></summary>\n\n- a\n\ntext\n</details>\n\nAfter',
  )
  expect(blocks).toHaveLength(2)
  expect(blocks[0].html).toMatch(
    /^<details>\s*<summary><b>More<\/b><\/summary>\s*<ul>[^]*text<\/p>\s*<\/details>/,
  )
})

test('a harmless tag that is never closed is a placeholder, and words after a comment stay', () => {
  expect(textOf('Print <summary> and <code>')).toBe('Print &lt;summary&gt; and &lt;code&gt;')
  expect(textOf('<!-- a\n\nb --> kept')).toBe('kept')
})

test.each([
  ['- **FR-001**: See T012', 'FR-001: See T012', ['requirement-id', 'reference']],
  ['### 用户故事 1 — 导出（优先级：P1）', '用户故事 1 — 导出（优先级：P1）', ['heading-label', 'priority']],
  ['- [ ] T001 [P] [US1] Go', 'T001 [P] [US1] Go', ['task-id', 'tag parallel']],
  ['1. **Dado** a, **Quando** b, **Então** c', 'Dado a, Quando b, Então c', ['scenario', 'keyword']],
  ['### Key Entities\n- **Card**: a', 'Key Entities Card: a', ['entity']],
  [
    '### Requirement 1\n1. WHEN a THE App SHALL b',
    'Requirement 1 WHEN a THE App SHALL b',
    ['requirement', 'keyword'],
  ],
])('%j is decorated and keeps every character', (markdown, words, classes) => {
  expect(textOf(markdown).replace(/\s+/g, ' ')).toBe(words)
  for (const name of classes) expect(htmlOf(markdown)).toContain(`class="${name}"`)
})

test('a decision is a card, and a phase shows its progress', () => {
  const { blocks } = renderDocument(
    '## Store\n\n**Decision**: a\n\n**Rationale**: b\n\n## Setup\n- [x] a\n- [ ] b',
  )
  expect(blocks.map(({ look }) => look)).toEqual(['', 'card card-start', 'card card-end', '', ''])
  expect(blocks[3].html).toContain('data-progress="1 of 2"')
})

test('a fence left open is pointed out', () => {
  expect(readFacts('- [x] a\n\n```\n- [ ] b\n').flaws).toEqual([{ kind: 'open-fence', line: 3 }])
  expect(readFacts('```\n```\n\n- a\n  ```\n  b\n\n  ```').flaws).toEqual([])
})

test('nesting past the limit is refused rather than cut short', () => {
  expect(() => renderDocument(`${'>'.repeat(100)} deep`)).toThrow(/nested deeper/)
  expect(textOf(`${'>'.repeat(90)} deep`)).toBe('deep')
})

test('in a list of 2,000 tasks, a tick or a new task redraws one or two pieces', () => {
  const list = Array.from({ length: 2000 }, (_, index) => `- [ ] T${index} Do it`).join('\n')
  const keys = new Set(renderDocument(list).blocks.map(({ key }) => key))
  const redrawn = (text) => renderDocument(text).blocks.filter(({ key }) => !keys.has(key)).length
  expect(keys.size).toBeGreaterThan(20)
  expect(htmlOf(list).match(/<input/g)).toHaveLength(2000)
  expect(redrawn(list.replace('[ ] T700 ', '[x] T700 '))).toBe(1)
  expect(redrawn(`- [ ] New\n${list}`)).toBeLessThanOrEqual(2)
})

test('a long numbered list keeps counting across its pieces', () => {
  const { blocks } = renderDocument(Array.from({ length: 300 }, (_, index) => `1. Item ${index}`).join('\n'))
  expect(blocks.length).toBeGreaterThan(1)
  for (const { html, line } of blocks) expect(html).toContain(`<ol start="${line}">`)
})

test('a contract is shown as code, even one that holds a fence', () => {
  const { blocks } = renderFile('api.yaml', 'a: |\n  ```\n```\n- [ ] b\n')
  expect(blocks).toMatchObject([
    { look: 'source', endLine: 4, html: expect.stringContaining('```\n- [ ] b') },
  ])
})

test.each([
  ['a%20b.md#Part', { path: 'a b.md', fragment: 'Part' }],
  ['pay.ts:12', { path: 'pay.ts', line: 12 }],
  ['src/pay.ts#L7-L9', { path: 'src/pay.ts', line: 7 }],
  ['100%.md', { path: '100%.md' }],
])('the link %s', (href, link) => {
  expect(localLinkOf(href)).toMatchObject(link)
})

test('a document is stale only behind an earlier step, and not for a checkout’s few moments', () => {
  const steps = [{ file: 'spec.md' }, { file: 'plan.md' }]
  const files = (lead) => [
    { file: 'spec.md', modifiedAt: lead },
    { file: 'plan.md', modifiedAt: 0 },
  ]
  expect(newerSourceOf('plan.md', steps, files(600_000))?.file).toBe('spec.md')
  expect(newerSourceOf('plan.md', steps, files(2000))).toBeNull()
  expect(newerSourceOf('spec.md', steps, files(-600_000))).toBeNull()
})
