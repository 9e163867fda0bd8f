import type { Task } from '../documents/document'
import { addTo } from '../groups'
import type { Signable } from '../review/sign-off-subjects'
import { termsOf } from './terms'

/** What must not change or happen takes no task. */
const RESTRAINT =
  /\b(?:(?:must|shall) (?:not|never|remain|continue|stay|preserve)|unchanged|no existing)\b|\*\*Reason\b/i

/** `camelCase` counts as its words, since tasks name code where requirements use prose. */
const termSet = (text: string) =>
  new Set(termsOf(text.replace(/(?<=[a-z])(?=[A-Z])/g, ' ')).map(({ term }) => term))

/**
 * The requirements that no task points at, by id or by words. Many lists cite few ids or none, and there only
 * a requirement whose words are all but absent is named. Success criteria are measured rather than built.
 */
export function uncovered(requirements: Signable[], tasks: Task[], lines: string[]): Signable[] {
  const cited = new Set(tasks.flatMap(({ cites }) => cites))
  const whole = lines.join('\n').toLowerCase()
  const isCited = ({ id }: Signable) =>
    cited.has(id) || (/^\d/.test(id) ? cited.has(id.replace(/\.\d+$/, '')) : whole.includes(id.toLowerCase()))
  const built = requirements.filter(({ id }) => !id.startsWith('SC-'))
  const uncited = built.filter((one) => !isCited(one))
  const citesMost = uncited.length * 2 <= built.length
  if (uncited.length === 0) return []

  const tasksWith = new Map<string, number[]>()
  for (const [index, { phase, line, endLine }] of tasks.entries())
    for (const term of termSet(`${phase ?? ''} ${lines.slice(line - 1, endLine).join(' ')}`))
      addTo(tasksWith, term, index)
  function isDescribed({ id, text }: Signable) {
    const terms = [...termSet(/\d/.test(id) ? text : `${id} ${text}`)]
    const enough = Math.min(terms.length, citesMost ? Math.min(4, Math.max(2, terms.length / 3)) : 2)
    if (enough === 0) return tasks.length > 0
    const shared = new Map<number, number>()
    return terms.some((term) =>
      tasksWith.get(term)?.some((index) => {
        const count = (shared.get(index) ?? 0) + 1
        shared.set(index, count)
        return count >= enough
      }),
    )
  }
  return uncited.filter((one) => !RESTRAINT.test(one.wording) && !isDescribed(one))
}
