import { LRUCache } from 'lru-cache'
import markdownIt, { type MarkdownIt, type Token } from 'markdown-it'
import type { DocumentFacts } from './document'
import { withoutBom } from './lines'
import { cards } from './rules/cards'
import { fences } from './rules/fences'
import { fieldLines, fields } from './rules/fields'
import { flaws } from './rules/flaws'
import { frontMatter } from './rules/front-matter'
import { headings } from './rules/headings'
import { htmlBlocks, inertHtml } from './rules/html'
import { marks } from './rules/marks'
import { phases } from './rules/phases'
import { questions } from './rules/questions'
import { requirements } from './rules/requirements'
import { scenarios } from './rules/scenarios'
import { stories } from './rules/stories'
import { tasks } from './rules/tasks'

const STRUCTURE = [frontMatter, htmlBlocks, flaws, headings, fields, tasks, requirements, stories, questions]
/** The part of the structure that a list of specs shows. */
const OUTLINE = [frontMatter, htmlBlocks, headings, tasks, questions]
/** These change how a document looks, and never what it says. */
const DECORATION = [inertHtml, fences, phases, scenarios, cards, marks, fieldLines]

/** CommonMark with GFM's tables and strikethrough, which every rule of ours builds on. */
export const createBaseParser = (): MarkdownIt => markdownIt({ html: true })

function withRules(rules: ((md: MarkdownIt) => void)[]): MarkdownIt {
  const md = createBaseParser().set({ linkify: true })
  // Otherwise every `plan.md` in a sentence would be a link to Moldova.
  md.linkify.set({ fuzzyLink: false })
  for (const rule of rules) md.use(rule)
  return md
}

export const createParser = (): MarkdownIt => withRules([...STRUCTURE, ...DECORATION])

export const noFacts = (): DocumentFacts => ({
  headings: [],
  tasks: [],
  requirements: [],
  stories: [],
  questions: [],
  fields: [],
  flaws: [],
})

/**
 * What opens a list item or a heading. Text pasted from a web page has no-break spaces there, which hide it.
 * A star that another answers at the line's end is no bullet.
 */
const LINE_OPENING = /^[ \t\xa0]*(?:[-+]|\*(?!.*\xa0\*$)|\d+[.)]|#+)[ \t\xa0]+(?:\[\xa0\])?/gm

export function parse(md: MarkdownIt, text: string): { tokens: Token[]; facts: DocumentFacts } {
  const facts = noFacts()
  const source = withoutBom(text).replace(LINE_OPENING, (opening) => opening.replaceAll('\xa0', ' '))
  return { tokens: md.parse(source, { facts }), facts }
}

/** Without the inline pass, which takes most of the time and which facts do not need. */
function createBlockParser(rules = STRUCTURE): MarkdownIt {
  const md = withRules(rules)
  md.core.ruler.disable(['inline', 'linkify', 'text_join'])
  return md
}

let blockParser: MarkdownIt | undefined

/** Opening a spec asks for the facts of its few documents many times over. Only four can be large ones. */
const recent = new LRUCache<string, DocumentFacts>({
  max: 16,
  maxSize: 1_000_000,
  sizeCalculation: (_facts, text) => Math.min(text.length + 1, 210_000),
})

/** The result is shared between callers, so it must not be changed. */
export function readFacts(text: string): DocumentFacts {
  const facts = recent.get(text) ?? parse((blockParser ??= createBlockParser()), text).facts
  rememberFacts(text, facts)
  return facts
}

/** Rendering finds all the same facts, so a document on screen is parsed once. */
export const rememberFacts = (text: string, facts: DocumentFacts): void => void recent.set(text, facts)

let outlineParser: MarkdownIt | undefined

/** The headings, tasks and questions, exactly as `readFacts` gives them. The other facts stay empty. */
export const readOutline = (text: string): DocumentFacts =>
  parse((outlineParser ??= createBlockParser(OUTLINE)), text).facts
