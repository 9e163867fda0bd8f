import type { MarkdownIt, StateCore } from 'markdown-it'
import type { Scenario } from '../document'
import { GIVEN_WORD, STORY_WORD } from '../vocabulary'
import { closeOf, lastLineBefore, sectionsOf, sourceBetween, type Section } from './sections'
import { factsOf, firstLineOf, listItems, plainText } from './tokens'

export const STORY_LABEL = new RegExp(`^(?:${STORY_WORD})[\\s-]?(\\d+[a-z]?)\\b\\s*[:：.–—-]?\\s*`, 'i')
/** `(Priority: P1)` in any language, or `(P1)`. */
export const PRIORITY = /[(（]((?:[^():：（）]{1,20}[:：]\s*)?(P\d))[)）]/
const UNNUMBERED = /^Primary User Story/i
const OPENS_SCENARIO = new RegExp(`^(?:\\*\\*(?:${GIVEN_WORD})[:：]?\\*\\*|Given\\b)`, 'i')

/** A story is a heading that says so, or one below level 2 that carries a priority. */
export function stories(md: MarkdownIt): void {
  md.core.ruler.before('inline', 'stories', (state) => {
    const found = factsOf(state).stories
    for (const section of sectionsOf(state)) {
      const { text, level, heading, line, to } = section
      const [label = '', number] = STORY_LABEL.exec(text) ?? []
      const priority = PRIORITY.exec(text)
      if (!number && !(priority && level > 2) && !UNNUMBERED.test(text)) continue
      heading.attrJoin('class', 'story')
      const id = `US${number ?? found.length + 1}`
      found.push({
        id,
        title: text.slice(label.length, priority?.index).trim(),
        priority: priority?.[2] ?? null,
        line,
        endLine: lastLineBefore(state.tokens, to),
        scenarios: scenariosOf(state, section, id),
      })
    }
    found.sort((a, b) => a.line - b.line)
  })
}

function scenariosOf(state: StateCore, { from, to }: Section, story: string): Scenario[] {
  const { tokens } = state
  return [...listItems(state, from, to)]
    .filter(({ inline }) => OPENS_SCENARIO.test(inline.content))
    .map(({ inline, index }, position) => {
      const close = closeOf(tokens, index)
      return {
        id: `${story}/AC${position + 1}`,
        text: plainText(state, sourceBetween(tokens, index, close)),
        line: firstLineOf(inline),
        endLine: lastLineBefore(tokens, close),
      }
    })
}
