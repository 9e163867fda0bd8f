import { diffArrays } from 'diff'
import * as z from 'zod'
import { collapseSpace, linesOf } from '../documents/lines'
import { readFacts } from '../documents/parser'
import { anchorFinder } from './anchor-finder'
import { anchorAt } from './anchors'
import { likeness, wordsOf } from './word-diff'

/** A comment or a change request, as it was sent. */
export const askSchema = z.object({
  /** The comment's id, or the requirement's. */
  id: z.string(),
  kind: z.enum(['comment', 'request']),
  file: z.string(),
  line: z.number().nullable(),
  quote: z.string(),
  text: z.string(),
  replies: z.array(z.string()).default([]),
})

export type Ask = z.infer<typeof askSchema>

export interface ChangedSection {
  heading: string | null
  /** Its first change, in the newer text. */
  line: number
  /** No comment was on it. */
  outside: boolean
}

export interface RevisedFile {
  file: string
  /** Null for a document that the agent made, or deleted. */
  before: string | null
  after: string | null
  sections: ChangedSection[]
  /** Somebody changed it after the agent, so the revision cannot be undone. */
  changedSince: boolean
}

/** An agent's turn whose changes are not yet kept. */
export interface Revision {
  kind: 'refine' | 'regenerate'
  state: 'running' | 'ready' | 'undone'
  /** Each on the line that took the place of its own. */
  asks: Ask[]
  files: RevisedFile[]
}

const QUOTE_LIMIT = 400
const EDIT_LIMIT = 2000

/** The asks as a list for a prompt. */
export function describeAsks(asks: Ask[], pathOf: (file: string) => string): string {
  const indented = (text: string) => text.replace(/\n/g, '\n     ')
  return asks
    .map(({ id, kind, file, line, quote, text, replies }, index) =>
      [
        `${index + 1}. ${pathOf(file)}, ${line === null ? 'on words that have since gone' : `line ${line}`}`,
        `   On: "${collapseSpace(quote).slice(0, QUOTE_LIMIT)}"`,
        `   ${kind === 'request' ? `Change requested to ${id}` : 'Comment'}: ${indented(text)}`,
        ...replies.map((reply) => `   Reply from ${indented(reply)}`),
      ].join('\n'),
    )
    .join('\n')
}

/** Lines that were replaced by others, as half-open ranges of indexes. Either range may be empty. */
export interface Hunk {
  from: number
  to: number
  newFrom: number
  newTo: number
}

export function hunksOf(before: string[], after: string[]): Hunk[] {
  const parts = diffArrays(before, after, { maxEditLength: EDIT_LIMIT })
  if (!parts) return [{ from: 0, to: before.length, newFrom: 0, newTo: after.length }]
  const hunks: Hunk[] = []
  let [old, now] = [0, 0]
  for (const { added, removed, count } of parts) {
    const [from, newFrom] = [old, now]
    if (!added) old += count
    if (!removed) now += count
    if (!added && !removed) continue
    const last = hunks.at(-1)
    if (last?.to === from && last.newTo === newFrom) Object.assign(last, { to: old, newTo: now })
    else hunks.push({ from, to: old, newFrom, newTo: now })
  }
  return hunks
}

const tidyLines = (text: string) => linesOf(text).map(collapseSpace)

/** Where a line went in a revision: to its own words, or else to what replaced it. Null when nothing did. */
export function successorOf(before: string, after: string, line: number): number | null {
  const [old, now] = [tidyLines(before), tidyLines(after)]
  if (!old[line - 1]) return null
  const found = anchorFinder(after)(anchorAt(before, line))
  if (found !== null) return found
  const hunk = hunksOf(old, now).find(({ from, to }) => from < line && line <= to)
  if (!hunk) return null
  const words = wordsOf(old[line - 1] ?? '')
  const [best] = now
    .slice(hunk.newFrom, hunk.newTo)
    .flatMap((text, offset) =>
      text ? { line: hunk.newFrom + offset + 1, alike: likeness(words, wordsOf(text)) } : [],
    )
    .sort((a, b) => b.alike - a.alike)
  return best?.line ?? null
}

/** Each line's chain of headings, so that equal headings under different ones are different sections. */
function sectionsOf(text: string): (line: number) => { key: string; heading: string | null; opens: boolean } {
  const chain: string[] = []
  const sections = readFacts(text).headings.map(({ level, text, line }) => {
    chain.length = level
    chain[level - 1] = text
    // The title is left out, so that a new title does not make every section a new one.
    return { key: `${chain.slice(1).join('\n')}\n`, heading: text, line }
  })
  return (line) => {
    const section = sections.findLast((one) => one.line <= line)
    return { key: section?.key ?? '\n', heading: section?.heading ?? null, opens: section?.line === line }
  }
}

/** The sections that differ. Given the lines that were commented on, it says which had no comment. */
export function changedSections(before: string, after: string, askedLines?: number[]): ChangedSection[] {
  const [oldSection, newSection] = [sectionsOf(before), sectionsOf(after)]
  const asked = (askedLines ?? []).flatMap((line) => {
    const successor = successorOf(before, after, line)
    return [oldSection(line), ...(successor === null ? [] : [newSection(successor)])]
  })
  // A comment on a heading is about all that is under it.
  const wasAsked = (key: string) =>
    asked.some((one) => key === one.key || (one.opens && (one.key === '\n' || key.startsWith(one.key))))

  const [old, now] = [tidyLines(before), tidyLines(after)]
  const changed = new Map<string, ChangedSection>()
  function note({ key, heading }: ReturnType<typeof oldSection>, line: number) {
    if (!changed.has(key))
      changed.set(key, { heading, line, outside: askedLines !== undefined && !wasAsked(key) })
  }
  for (const { from, to, newFrom, newTo } of hunksOf(old, now)) {
    for (let at = newFrom; at < newTo; at++) if (now[at]) note(newSection(at + 1), at + 1)
    for (let at = from; at < to; at++) if (old[at]) note(oldSection(at + 1), Math.max(newFrom, 1))
  }
  return [...changed.values()]
}
