import type { Task } from '../documents/document'
import type { Signable } from '../review/sign-off-subjects'
import { termsOf } from './terms'

/** The share of a requirement's meaningful words that one task must hold to be about it. */
const ENOUGH_WORDS = 1 / 3

const termSet = (text: string) => new Set(termsOf(text).map(({ term }) => term))

/**
 * The requirements that nothing in a task list points at, by id or by words. Most lists cite few ids or none,
 * so ids alone would name nearly every requirement. Success criteria are measured rather than built.
 */
export function uncovered(requirements: Signable[], tasks: Task[], lines: string[]): Signable[] {
  const cited = new Set(tasks.flatMap(({ cites }) => cites))
  const whole = lines.join('\n').toLowerCase()
  const isCited = ({ id }: Signable) =>
    cited.has(id) || (/^\d/.test(id) ? cited.has(id.replace(/\.\d+$/, '')) : whole.includes(id.toLowerCase()))
  const taskTerms = tasks.map(({ phase, line, endLine }) =>
    termSet(
      `${phase ?? ''} ${lines
        .slice(line - 1, endLine)
        .join(' ')
        .replace(/(?<=[a-z])(?=[A-Z])/g, ' ')}`,
    ),
  )
  function isDescribed({ id, text, form }: Signable) {
    const terms = [
      ...termSet((form === 'heading' && !/\d/.test(id) ? id : text).replace(/(?<=[a-z])(?=[A-Z])/g, ' ')),
    ]
    return taskTerms.some(
      (held) => terms.filter((term) => held.has(term)).length >= Math.min(4, terms.length * ENOUGH_WORDS),
    )
  }
  return requirements.filter((one) => !one.id.startsWith('SC-') && !isCited(one) && !isDescribed(one))
}
