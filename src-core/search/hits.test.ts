import fc from 'fast-check'
import { expect, test } from 'vitest'
import { excerptOf, marksIn, piecesOf } from './hits'
import { termsOf } from './words'

const marked = (text, query) => marksIn(text, termsOf(query))?.map(([start, end]) => text.slice(start, end))

test.each([
  ['**FR-001**: see FR-0012 and FR-002', 'fr-001', ['FR-001']],
  ['The UI must build a uint', 'UI', ['UI']],
  ['用户可以导出文件', '导出', ['导出']],
  ['ＵＩを更新する', 'ui 更新', ['ＵＩ', '更新']],
  ['선물 카드를 산다', '카드', ['카드']],
  ['Geração de títulos', 'geracao TITUL', ['Geração', 'títulos']],
  ['a card as a gift', '"gift card"', undefined],
])('%j for %j', (text, query, expected) => {
  expect(marked(text, query)).toEqual(expected)
})

test('pieces hold the whole line, and a line finds itself', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'grapheme', maxLength: 30 }), (source) => {
      const text = `a ${source}`.normalize('NFC')
      const marks = marksIn(text, termsOf(text))
      expect(marks).not.toBeNull()
      expect(piecesOf({ text, marks }).reduce((all, piece) => all + piece.text, '')).toBe(text)
    }),
  )
})

test('an excerpt starts at a word and drops the markup', () => {
  const textOf = (text, lead) =>
    excerptOf({ text, marks: marksIn(text, termsOf('tax')) }, lead).reduce(
      (all, piece) => all + piece.text,
      '',
    )
  expect(textOf('- **FR-001**: add `tax`', 60)).toBe('FR-001: add tax')
  expect(textOf('Every single price includes tax', 12)).toBe('…includes tax')
})
