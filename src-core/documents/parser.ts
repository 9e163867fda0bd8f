import markdownIt, { type MarkdownIt, type Token } from 'markdown-it'
import type { DocumentFacts } from './document'
import { withoutBom } from './lines'
import { fences } from './rules/fences'
import { frontMatter } from './rules/front-matter'
import { headings } from './rules/headings'
import { inertHtml } from './rules/html'
import { marks } from './rules/marks'
import { questions } from './rules/questions'
import { requirements } from './rules/requirements'
import { scenarios } from './rules/scenarios'
import { stories } from './rules/stories'
import { tasks } from './rules/tasks'

const rules = [
  frontMatter,
  inertHtml,
  fences,
  headings,
  tasks,
  requirements,
  stories,
  questions,
  scenarios,
  marks,
]

export function createParser(): MarkdownIt {
  const md = markdownIt({ html: true, linkify: true })
  // Otherwise every `plan.md` in a sentence would be a link to Moldova.
  md.linkify.set({ fuzzyLink: false })
  for (const rule of rules) md.use(rule)
  return md
}

export function parse(md: MarkdownIt, text: string): { tokens: Token[]; facts: DocumentFacts } {
  const facts: DocumentFacts = { headings: [], tasks: [], requirements: [], stories: [], questions: [] }
  return { tokens: md.parse(withoutBom(text), { facts }), facts }
}

/** The same rules without the inline pass, which takes most of the time and which facts do not need. */
const blockParser = createParser()
blockParser.core.ruler.disable(['inline', 'linkify', 'text_join', 'scenarios', 'marks'])

export const readFacts = (text: string): DocumentFacts => parse(blockParser, text).facts
