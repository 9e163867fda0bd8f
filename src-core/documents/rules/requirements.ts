import type { MarkdownIt, StateCore, Token } from 'markdown-it'
import type { Requirement, Scenario } from '../document'
import { REQUIREMENT_ID, REQUIREMENT_WORD, SCENARIO_WORD } from '../vocabulary'
import { closeOf, lastLineBefore, sectionsOf, sourceBetween, subsectionsOf, type Section } from './sections'
import { factsOf, firstLineOf, listItems, plainText } from './tokens'

const BOLD_ID = new RegExp(`^(?:\\*\\*|__)(${REQUIREMENT_ID})(?![A-Za-z\\d])`)
const PLAIN_ID = new RegExp(`^(${REQUIREMENT_ID})\\s*[:：]`)
const CELL_ID = new RegExp(`^[*\`]*(${REQUIREMENT_ID})[*\`]*$`)
const HEADING_ID = new RegExp(`^(${REQUIREMENT_ID})(?![A-Za-z\\d])`)
const NAMED = new RegExp(`^(?:${REQUIREMENT_WORD})\\s*[:：]\\s*(.+)`, 'i')
const NUMBERED = new RegExp(`^(?:${REQUIREMENT_WORD})\\s*(\\d+(?:\\.\\d+)*)\\s*[:：.–—-]?\\s*(.*)`, 'i')
const SCENARIO = new RegExp(`^(?:${SCENARIO_WORD})\\s*[:：]\\s*(.+)`, 'i')
const SEPARATOR = /^\s*[:：–—-]?\s*/

/** Finds where each requirement is defined. An id anywhere else only cites one. */
export function requirements(md: MarkdownIt): void {
  md.core.ruler.before('inline', 'requirements', (state) => {
    const found = [...underHeadings(state), ...inBoldItems(state)]
    const known = new Set(found.map(({ id }) => id))
    for (const requirement of inLooserForms(state, known)) {
      known.add(requirement.id)
      found.push(requirement)
    }
    factsOf(state).requirements = found.sort((a, b) => a.line - b.line)
  })
}

function* inBoldItems(state: StateCore): Generator<Requirement> {
  for (const { item, inline, index } of listItems(state)) {
    const id = BOLD_ID.exec(inline.content)?.[1]
    if (id && !item.meta) yield labelledRow(state, id, index, inline)
  }
}

/** Summaries and coverage tables take these forms too, so they count only for an id that is not yet `known`. */
function* inLooserForms(state: StateCore, known: Set<string>): Generator<Requirement> {
  const { tokens } = state
  for (const [index, inline] of tokens.entries()) {
    if (inline.type !== 'inline') continue
    const [outer, parent] = [tokens[index - 2], tokens[index - 1]]
    const isCell = parent?.type === 'td_open' && outer?.type === 'tr_open'
    const id = (
      isCell ? CELL_ID.exec(inline.content) : (BOLD_ID.exec(inline.content) ?? PLAIN_ID.exec(inline.content))
    )?.[1]
    if (!id || known.has(id)) continue
    if (isCell) {
      const text = plainText(state, sourceBetween(tokens, index + 1, closeOf(tokens, index - 2)))
      yield { id, text, line: firstLineOf(outer), endLine: firstLineOf(outer), form: 'row', scenarios: [] }
    } else if (parent?.type !== 'paragraph_open') continue
    else if (parent.level === 0) yield labelledRow(state, id, index - 1, inline)
    else if (outer?.type === 'list_item_open' && !outer.meta) yield labelledRow(state, id, index - 2, inline)
  }
}

function labelledRow(state: StateCore, id: string, index: number, inline: Token): Requirement {
  const { tokens } = state
  tokens[index]?.attrJoin('class', 'requirement')
  inline.meta = { requirementId: id }
  return {
    id,
    text: plainText(state, inline.content).slice(id.length).replace(SEPARATOR, ''),
    line: firstLineOf(inline),
    endLine: lastLineBefore(tokens, closeOf(tokens, index)),
    form: tokens[index]?.type === 'list_item_open' ? 'item' : 'paragraph',
    scenarios: [],
  }
}

function* underHeadings(state: StateCore): Generator<Requirement> {
  const sections = sectionsOf(state)
  for (const [index, section] of sections.entries()) {
    const [, number, title = ''] = NUMBERED.exec(section.text) ?? []
    const code = HEADING_ID.exec(section.text)?.[1]
    const id = number ?? code ?? NAMED.exec(section.text)?.[1]
    if (!id) continue
    section.heading.attrJoin('class', 'requirement-heading')
    const criteria = number ? criteriaOf(state, section, number) : []
    const subsections = [...subsectionsOf(sections, index)]
    const statement = plainText(
      state,
      sourceBetween(state.tokens, section.from, subsections[0] ? subsections[0].from - 3 : section.to),
    )
    const lines = { line: section.line, endLine: lastLineBefore(state.tokens, section.to) }
    if (criteria.length > 0) {
      const scenarios = criteria.map(({ form, scenarios, ...criterion }) => criterion)
      factsOf(state).stories.push({ id, title: title || statement, priority: null, ...lines, scenarios })
      yield* criteria
      continue
    }
    const name = code ? section.text.slice(code.length).replace(SEPARATOR, '') : title
    const text = [name, statement].filter(Boolean).join(': ') || id
    yield {
      id,
      text,
      ...lines,
      form: 'heading',
      scenarios: subsections.flatMap((one) => scenarioOf(state, one)),
    }
  }
}

/** Kiro's criteria have no ids of their own: `2.3` is the third numbered item under "Requirement 2". */
function criteriaOf(state: StateCore, { from, to }: Section, number: string): Requirement[] {
  return [...listItems(state, from, to)]
    .filter(({ item }) => item.level === 1 && item.info !== '' && !item.meta)
    .map(({ item, inline, index }, position) => {
      const id = `${number}.${position + 1}`
      item.attrJoin('class', 'requirement')
      item.attrSet('data-label', id)
      return {
        id,
        text: plainText(state, inline.content),
        line: firstLineOf(inline),
        endLine: lastLineBefore(state.tokens, closeOf(state.tokens, index)),
        form: 'item',
        scenarios: [],
      }
    })
}

function scenarioOf(state: StateCore, { text, heading, line, from, to }: Section): Scenario[] {
  const id = SCENARIO.exec(text)?.[1]
  if (!id) return []
  heading.attrJoin('class', 'scenario-heading')
  const steps = plainText(state, sourceBetween(state.tokens, from, to))
  return [{ id, text: steps, line, endLine: lastLineBefore(state.tokens, to) }]
}
