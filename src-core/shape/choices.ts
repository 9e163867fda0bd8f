import { collapseSpace } from '../documents/lines'
import { Refusal } from '../refusal'
import type { Proposal } from './proposal'

export const VALUE_CHOICES = { keep: 'Keep', ask: 'Ask instead', remove: 'Remove' }

export const SENTENCE_CHOICES = { 'add-back': 'Add back', drop: 'Drop' }

/** A key of `VALUE_CHOICES` or `SENTENCE_CHOICES`, by the item's id. */
export type Choices = Record<string, string | undefined>

/** The ids of the items that have no choice yet, or one that does not fit them. */
export const undecided = ({ introduced, lost }: Proposal, choices: Choices): string[] =>
  [
    ...introduced.filter(({ id }) => !Object.hasOwn(VALUE_CHOICES, choices[id] ?? '')),
    ...lost.filter(({ id }) => !Object.hasOwn(SENTENCE_CHOICES, choices[id] ?? '')),
  ].map(({ id }) => id)

/** The proposal with the choices made so far. */
export function previewOf({ text, introduced, lost }: Proposal, choices: Choices): string {
  const edits = introduced
    .filter(({ id }) => choices[id] === 'ask' || choices[id] === 'remove')
    .flatMap(({ id, question, spans }) => spans.map(([start, end]) => ({ id, question, start, end })))
    .sort((a, b) => b.start - a.start)
  let result = text
  for (const { id, question, start, end } of edits) {
    const [before, after] = [result.slice(0, start), result.slice(end)]
    if (choices[id] === 'ask')
      result = `${before}[NEEDS CLARIFICATION: ${collapseSpace(question.replace(/[[\]]/g, ''))}]${after}`
    else result = /^(?:[ .,;:!?)\n]|$)/.test(after) ? before.replace(/ $/, '') + after : before + after
  }
  const restored = lost.filter(({ id }) => choices[id] === 'add-back').map(({ sentence }) => sentence)
  return [result.trim(), ...restored].join(text.includes('\n') ? '\n' : ' ')
}

/** The words to use. There are none until everything is decided. */
export function settle(proposal: Proposal, choices: Choices): string {
  const open = undecided(proposal, choices)
  if (open.length === 0) return previewOf(proposal, choices)
  throw new Refusal('needs-person', `Still to decide: ${open.join(', ')}. Nothing is used until all are.`)
}
