import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import markdownIt from 'markdown-it'
import { expect, test } from 'vitest'
import { renderDocument } from '@core/documents/render'
import { CORPUS, NO_CORPUS } from '../fixtures/corpus'

/** Markdown with no rules of ours, which shows all HTML as text. */
const plain = markdownIt({ html: false })

const wordsIn = (html) =>
  plain.utils
    .unescapeAll(
      html
        .replaceAll('\\', ' ')
        .replace(/<\/?(?:span|a|strong|em|code|s)\b[^>]*>/g, '')
        .replace(/<[^>]*>/g, ' '),
    )
    .match(/[\p{L}\p{N}]+/gu) ?? []

/** What is markup and not words: a comment, a task's tick, and the tags that work. */
const withoutMarkup = (text) =>
  text
    .replace(/<!--[^]*?-->/g, '')
    .replace(/^([\s>]*(?:[-*+]|\d+[.)])\s+)\[[xX]\]/gm, '$1[ ]')
    .replace(/<\/?(?:br|b|i|em|strong|code|kbd|sub|sup|details|summary)(?: open| ?\/)?>/g, ' ')

test('no document in the corpus loses or reorders a word', ({ skip }) => {
  skip(!CORPUS, NO_CORPUS)
  const paths = readdirSync(CORPUS, { recursive: true, encoding: 'utf8' }).filter((path) =>
    /\.md$/i.test(path),
  )
  expect(paths.length).toBeGreaterThan(0)

  const losses = paths.flatMap((path) => {
    const text = readFileSync(join(CORPUS, path), 'utf8')
    const shown = wordsIn(
      renderDocument(text)
        .blocks.map(({ html }) => html)
        .join('\n'),
    )
    const written = wordsIn(plain.render(withoutMarkup(text)))
    let at = 0
    const lost = written.findIndex((word) => (at = shown.indexOf(word, at) + 1) === 0)
    return lost < 0 ? [] : `${path}: ${written.slice(Math.max(0, lost - 6), lost + 1).join(' ')}`
  })
  expect(losses).toEqual([])
})
