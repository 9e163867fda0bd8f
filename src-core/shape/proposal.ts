import * as z from 'zod'
import { termsOf, wordsOf } from '../checks/terms'
import { collapseSpace } from '../documents/lines'
import { objectInAnswer } from '../model-json'
import { Refusal } from '../refusal'
import { phrasePattern } from '../words'

export const SHAPE_FIELDS = ['description', 'requirement', 'answer'] as const

export type ShapeField = (typeof SHAPE_FIELDS)[number]

const MOST_WORDS = 3000

export const proposalSchema = z.object({
  original: z.string(),
  text: z.string(),
  /** The proposal in the person's own language, when it is in another. */
  translation: z.string().nullable(),
  /** What the proposal says and the person did not. */
  introduced: z.array(
    z.object({
      id: z.string(),
      words: z.string(),
      /** Where the provider says it came from. Null when our own comparison found it. */
      from: z.string().nullable(),
      question: z.string(),
      /** Each place in `text`, as start and end. */
      spans: z.array(z.tuple([z.number(), z.number()])),
    }),
  ),
  /** The person's sentences that the proposal does not carry. */
  lost: z.array(z.object({ id: z.string(), sentence: z.string() })),
})

export type Proposal = z.infer<typeof proposalSchema>

type Span = [start: number, end: number]

const replySchema = z.object({
  text: z.string().trim().min(1),
  translation: z.string().trim().nullish(),
  assumptions: z
    .array(z.object({ words: z.string().trim(), from: z.string().nullish(), question: z.string().nullish() }))
    .nullish(),
})

export function requireShapeable(text: string): void {
  if (wordsOf(text).length > MOST_WORDS)
    throw new Refusal('too-large', `Shape takes up to ${MOST_WORDS} words. Shape the text in parts.`)
}

function parseReply(reply: string): z.infer<typeof replySchema> {
  const { data } = replySchema.safeParse(objectInAnswer(reply, Object.keys(replySchema.shape)))
  if (data) return data
  const said = collapseSpace(reply).slice(0, 200)
  throw new Refusal(
    'failed',
    `The provider's answer was no proposal ("${said}"). Your words are unchanged; try again.`,
  )
}

const NUMBER_WORDS = 'zero one two three four five six seven eight nine ten eleven twelve'.split(' ')
const UNIT = /^(?:ms|millisecond|second|minute|hour|day|week|month|year|[kmgt]i?b|percent)$/
/** A number with the word after it. Digits in an id (`FR-001`, `P1`) or a list's marker are no value. */
const NUMBER = new RegExp(
  `(?<![A-Za-z\\d.,]|[A-Za-z]-)(?!(?<=^[ \\t]*)\\d+[.)] )[$€£]?(\\d+(?:[.,:]\\d+)*|(?:${NUMBER_WORDS.slice(2).join('|')})\\b)(?: ?%|[ -]?(?!(?:and|or|of|to|in|for|the|when|if)\\b)(\\p{sc=Latin}+))?`,
  'gimu',
)
const QUOTED = /`[^`\n]+`|"[^"\n]+"|“[^”\n]+”|「[^」\n]+」/g

function numbersIn(text: string) {
  return [...text.matchAll(NUMBER)].map(({ 0: words, 1: digits = '', 2: next = '', index }) => {
    const spelt = NUMBER_WORDS.indexOf(digits.toLowerCase())
    const unit = next.toLowerCase().replace(/(?<=..)s$/, '')
    const value = spelt < 0 ? digits.replace(/[.,](?=\d{3}\b)/g, '').replace(',', '.') : String(spelt)
    return { words, index, value, unit: UNIT.test(unit) ? unit : null }
  })
}

/** The numbers and quoted terms of a proposal that the person never wrote. */
function addedValues(original: string, text: string): { words: string; index: number }[] {
  const given = numbersIn(original.normalize('NFKC'))
  const plain = (words: string) => ` ${wordsOf(words).join(' ')} `
  const numbers = numbersIn(text).filter(
    ({ value, unit }) =>
      !given.some((one) => one.value === value && (!unit || !one.unit || one.unit === unit)),
  )
  const terms = [...text.matchAll(QUOTED)].filter(([words]) => !plain(original).includes(plain(words)))
  return [...terms.map(({ 0: words, index }) => ({ words, index })), ...numbers]
}

function spansOf(text: string, words: string): Span[] {
  const literal = phrasePattern(words)
  const matches = words === '' ? [] : [...text.matchAll(new RegExp(`(?<!\\w)${literal}(?!\\w)`, 'gi'))]
  return matches.map(({ 0: found, index }) => [index, index + found.length])
}

/** A sentence is lost when no line of the other text has half of its meaningful words, or a number of it is gone. */
function lostSentences(original: string, other: string): string[] {
  const lines = other.split('\n').map((line) => new Set(termsOf(line).map(({ term }) => term)))
  const values = new Set(numbersIn(other.normalize('NFKC')).map(({ value }) => value))
  const sentences = original.split(/(?<=[.!?])\s+(?!\p{Ll})|(?<=[。！？])|\n/u).map(collapseSpace)
  return sentences.filter((sentence) => {
    const terms = [...new Set(termsOf(sentence).map(({ term }) => term))]
    const carried = lines.some((line) => terms.filter((term) => line.has(term)).length * 2 >= terms.length)
    return !carried || numbersIn(sentence.normalize('NFKC')).some(({ value }) => !values.has(value))
  })
}

/** What a provider's reply did to a person's words. Its own account is shown, but never relied on. */
export function proposalFrom(original: string, reply: string): Proposal {
  const { text, translation, assumptions } = parseReply(reply)
  requireShapeable(text)
  const introduced: Proposal['introduced'] = []
  function add(words: string, spans: Span[], from: string | null, question?: string | null) {
    const taken = introduced.flatMap((item) => item.spans)
    const free = spans.filter(([start, end]) => !taken.some((other) => start < other[1] && other[0] < end))
    const same = introduced.find((item) => item.words.toLowerCase() === words.toLowerCase())
    if (same) same.spans.push(...free)
    else if (free.length > 0) {
      const id = `V${introduced.length + 1}`
      introduced.push({ id, words, from, question: question?.trim() || `is ${words} right?`, spans: free })
    }
  }
  for (const { words, from, question } of assumptions ?? [])
    add(words, spansOf(text, words), from ?? '', question)
  for (const { words, index } of addedValues(original, text))
    add(words, [[index, index + words.length]], null)

  const lost = lostSentences(original, translation || text).map((sentence, index) => ({
    id: `L${index + 1}`,
    sentence,
  }))
  return { original, text, translation: translation || null, introduced, lost }
}
