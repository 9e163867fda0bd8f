import { checkRequirements, type WritingFinding } from '../checks/writing'
import { collapseSpace } from '../documents/lines'
import { readFacts } from '../documents/parser'
import { Refusal } from '../refusal'
import { statementOf } from './sign-off-edits'
import type { Decision, Review } from './sign-off-file'
import type { OpenQuestion, Signable } from './sign-off-subjects'
import { type SignOffState } from './sign-off-state'

/** `sha256:` and the hex digest of a text's UTF-8 bytes. */
export type Digest = (text: string) => string

export interface SignOff extends Signable {
  state: SignOffState
  /** When it has lapsed, `line` holds the earlier wording. */
  decision: Decision | null
  /** The part that Edit replaces, as Markdown. */
  statement: string
  /** What `text` was when it was decided, for a lapsed one of which nothing else changed. */
  earlier: string | null
  /** What the writing check says of it. */
  advice: WritingFinding[]
  /** The ids of the open questions in it. */
  questions: string[]
}

export interface SpecReview {
  requirements: SignOff[]
  questions: OpenQuestion[]
  /** Why review.json cannot be read. Nothing is approved meanwhile. */
  problem: string | null
}

export interface Signer {
  by: string
  via: string
  at: number
}

/** The state is never stored, so a requirement that moves keeps it and one that gets its words back revives it. */
export function signOffsOf(
  signables: Signable[],
  questions: OpenQuestion[],
  review: Review,
  digest: Digest,
): SignOff[] {
  const decisions = new Map(Object.entries(review.requirements))
  function stateOf({ wording }: Signable, decision: Decision | null): SignOffState {
    if (!decision) return 'open'
    const onlyRewrapped = collapseSpace(decision.line) === collapseSpace(wording)
    return decision.sha256 === digest(onlyRewrapped ? decision.line : wording) ? decision.verdict : 'lapsed'
  }
  const advice = checkRequirements(signables)
  return signables.map((signable, index) => {
    const decision = decisions.get(signable.id) ?? null
    const held = questions.filter(({ requirement }) => requirement === signable.id).map(({ id }) => id)
    const state = stateOf(signable, decision)
    const earlier = decision && state === 'lapsed' ? earlierText(signable, decision.line) : null
    return {
      ...signable,
      state,
      decision,
      statement: statementOf(signable.wording),
      earlier,
      advice: advice[index] ?? [],
      questions: held,
    }
  })
}

function earlierText({ form, text, wording }: Signable, before: string): string | null {
  const isOnlyStatement = (source: string) => collapseSpace(source).endsWith(statementOf(source))
  if (form === 'heading' || form === 'row' || !isOnlyStatement(wording) || !isOnlyStatement(before))
    return null
  // A Kiro criterion is a requirement only under its heading.
  const earlier = readFacts(`### Requirement 1\n\n${before.trimStart()}`).requirements.at(-1)?.text
  return earlier && earlier !== text ? earlier : null
}

/** The item that a person means, in any letter case. */
export function itemNamed<Item extends { id: string }>(items: Item[], name: string, noun: string): Item {
  const item =
    items.find(({ id }) => id === name) ?? items.find(({ id }) => id.toLowerCase() === name.toLowerCase())
  if (item) return item
  throw new Refusal('not-found', `This spec has no ${noun} "${name}". \`specdesk review\` lists them.`)
}

/** The named requirements, or with none named all the rest. One with an open question is refused, or skipped. */
export function toApprove(signOffs: SignOff[], ids: string[]): SignOff[] {
  if (ids.length === 0)
    return signOffs.filter(({ state, questions }) => state !== 'approved' && questions.length === 0)
  const named = ids.map((id) => itemNamed(signOffs, id, 'requirement'))
  const unsettled = named.find(({ questions }) => questions.length > 0)
  if (!unsettled) return named
  throw new Refusal(
    'not-allowed',
    `${unsettled.id} holds an open question (${unsettled.questions.join(', ')}). Answer it, then approve.`,
  )
}

/** A decision is about the words that the person saw, so it is refused once they are other words. */
export function requireSeen(signables: Signable[], seen: Record<string, string> = {}): void {
  const changed = signables.find(({ id, wording }) => Object.hasOwn(seen, id) && seen[id] !== wording)
  if (changed)
    throw new Refusal('conflict', `${changed.id} was reworded meanwhile. Read it again, then decide.`)
}

/** An approval, or with a comment a change request. */
export const decisionOn = (
  { wording }: Signable,
  signer: Signer,
  digest: Digest,
  comment?: string,
): Decision => ({
  verdict: comment === undefined ? 'approved' : 'changes_requested',
  line: wording,
  sha256: digest(wording),
  ...(comment !== undefined && { comment }),
  ...signer,
})

/** What to store under each id. Null clears a decision. */
export type DecisionChanges = [id: string, decision: Decision | null][]

/** The changes that drop decisions on requirements which the spec has lost. */
export function pruning(review: Review, signables: Signable[]): DecisionChanges {
  const present = new Set(signables.map(({ id }) => id))
  return Object.keys(review.requirements).flatMap((id) => (present.has(id) ? [] : [[id, null]]))
}

export function withDecisions(review: Review, changes: DecisionChanges): Review {
  const decisions = new Map(Object.entries(review.requirements))
  for (const [id, change] of changes) {
    if (change === null) decisions.delete(id)
    else {
      const { verdict, line, sha256, comment, by, via, at, ...unknownKeys } = decisions.get(id) ?? change
      decisions.set(id, { ...change, ...unknownKeys })
    }
  }
  return { ...review, requirements: Object.fromEntries(decisions) }
}

/** The review with its other keys replaced. One that is empty is left out. */
export const withKeys = (review: Review, keys: Record<string, object> = {}): Review => ({
  ...review,
  ...Object.fromEntries(
    Object.entries(keys).map(([key, value]) => [key, Object.keys(value).length > 0 ? value : undefined]),
  ),
})

/** What keeps a sign-off from being complete, in words that follow "but", or null. */
export function shortfallOf({ requirements, problem }: SpecReview): string | null {
  if (problem) return problem
  if (requirements.length === 0) return 'this spec has no requirement that can be signed.'
  const waiting = requirements.filter(({ state }) => state !== 'approved').map(({ id }) => id)
  if (waiting.length === 0) return null
  const named = waiting.slice(0, 5).join(', ') + (waiting.length > 5 ? ` and ${waiting.length - 5} more` : '')
  return `${named} ${waiting.length === 1 ? 'is' : 'are'} not approved as now worded.`
}
