import { tests } from 'commonmark-spec'
import { expect, test } from 'vitest'
import { createBaseParser } from './parser'
import { renderDocument } from './render'

// The specification writes a tab as an arrow.
const examples = tests.map(({ number, markdown, html }) => ({
  number,
  markdown: markdown.replaceAll('→', '\t'),
  html: html.replaceAll('→', '\t'),
}))

const withoutLayout = (html) =>
  html.replaceAll(' />', '>').replace('<blockquote>\n</blockquote>', '<blockquote></blockquote>')

test('all 652 CommonMark examples pass at the parser', () => {
  const md = createBaseParser()
  expect(examples).toHaveLength(652)
  expect(
    examples.filter(({ markdown, html }) => withoutLayout(md.render(markdown)) !== withoutLayout(html)),
  ).toEqual([])
})

test('our rules change no example, except for raw HTML and bare web addresses', () => {
  const bare = (html) =>
    withoutLayout(html)
      .replace(/<div class="fence"[^>]*>|<\/div>| (?:data-line|data-end|id|class)="[^"]*"/g, '')
      .replaceAll('\n', '')
  const md = createBaseParser().set({ linkify: true })
  const isLeftAlone = (markdown) =>
    !md
      .parse(markdown, {})
      .flatMap((token) => [token, ...(token.children ?? [])])
      .some(({ type, markup }) => type.startsWith('html') || markup === 'linkify')
  const plain = examples.filter(({ markdown }) => isLeftAlone(markdown))
  const rendered = (markdown) =>
    renderDocument(markdown)
      .blocks.map(({ html }) => html)
      .join('')
  expect(plain.length).toBeGreaterThan(550)
  expect(plain.filter(({ markdown, html }) => bare(rendered(markdown)) !== bare(html))).toEqual([])
})
