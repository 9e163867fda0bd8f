import { collapseSpace, linesOf } from '../documents/lines'
import { readFacts } from '../documents/parser'
import { groupBy } from '../groups'
import { printLine } from './line-prints'

export interface RequirementChange {
  id: string
  kind: 'added' | 'reworded' | 'removed' | 'renamed'
  /** The id that a renamed requirement had. */
  formerId?: string
  file: string
  /** In the newer version, or null when it is not there. */
  line: number | null
  before: string
  after: string
}

export interface Commit {
  hash: string
  author: string
  date: string
  subject: string
}

/** The requirements of some documents, each with all of its words and none of its id. */
function requirementsIn(texts: Map<string, string>) {
  return [...texts].flatMap(([file, text]) => {
    const lines = linesOf(text)
    return readFacts(text).requirements.map(({ id, line, endLine, form }) => {
      const body = lines.slice(form === 'heading' ? line : line - 1, endLine)
      const words = body.map((source) => printLine(source, line).text).join(' ')
      return { id, file, line, words: collapseSpace(words.replaceAll('**', '')) }
    })
  })
}

/** What happened to each requirement between two versions of some documents, given by file. */
export function requirementChanges(
  before: Map<string, string>,
  after: Map<string, string>,
): RequirementChange[] {
  const unmatched = new Set(requirementsIn(before))
  const current = requirementsIn(after)
  type One = (typeof current)[number]
  const earlier = new Map<One, One>()
  // Words before ids, so that renumbering a list does not read as rewording all of it.
  for (const keyOf of [
    (one: One) => `${one.id}\n${one.words}`,
    (one: One) => one.words,
    (one: One) => `${one.file}\n${one.id}`,
  ]) {
    const byKey = groupBy([...unmatched], keyOf)
    for (const one of current) {
      const old = earlier.has(one) ? undefined : byKey.get(keyOf(one))?.shift()
      if (old && unmatched.delete(old)) earlier.set(one, old)
    }
  }

  const changes = current.flatMap((one): RequirementChange[] => {
    const old = earlier.get(one)
    const change = { id: one.id, file: one.file, line: one.line, before: old?.words ?? '', after: one.words }
    if (!old) return [{ ...change, kind: 'added' }]
    if (old.id !== one.id) return [{ ...change, kind: 'renamed', formerId: old.id }]
    return old.words === one.words ? [] : [{ ...change, kind: 'reworded' }]
  })
  for (const { id, file, words } of unmatched)
    changes.push({ id, kind: 'removed', file, line: null, before: words, after: '' })
  return changes
}
