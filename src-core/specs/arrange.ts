import { groupBy } from '../groups'
import { nameOf } from '../paths'
import { rankOf } from '../record/status'
import { fold } from '../search/words'
import { byNumber } from './lookup'
import type { SpecSummary, Tally } from './spec'

type Compare = (a: SpecSummary, b: SpecSummary) => number

let collator: Intl.Collator | undefined
const byTitle: Compare = (a, b) =>
  (collator ??= new Intl.Collator(undefined, { numeric: true })).compare(a.title, b.title)

export const SORTS = {
  number: { label: 'Number', compare: byNumber },
  name: { label: 'Name', compare: byTitle },
  created: { label: 'Date Created', compare: (a, b) => b.createdAt - a.createdAt },
  modified: { label: 'Date Modified', compare: (a, b) => b.modifiedAt - a.modifiedAt },
  step: { label: 'Workflow Step', compare: (a, b) => rankOf(a.status) - rankOf(b.status) },
} satisfies Record<string, { label: string; compare: Compare }>

export type SortKey = keyof typeof SORTS

export const SORT_KEYS = Object.keys(SORTS) as SortKey[]

export const sortSpecs = (specs: SpecSummary[], key: SortKey): SpecSummary[] =>
  specs.toSorted((a, b) => SORTS[key].compare(a, b) || byNumber(a, b))

/** The specs at the top of a list that is arranged by group, then by project, and then by `key`. */
export function leadingSpecs(specs: SpecSummary[], key: SortKey, count: number): SpecSummary[] {
  const isClosed = ({ group }: SpecSummary) => Number(group !== 'active')
  const byProject: Compare = (a, b) => (a.project === b.project ? 0 : a.project.localeCompare(b.project))
  return sortSpecs(specs, key)
    .sort((a, b) => isClosed(a) - isClosed(b) || byProject(a, b))
    .slice(0, count)
}

export const tallyOf = (specs: SpecSummary[]): Tally[] =>
  [...groupBy(specs, ({ group }) => group)].flatMap(([group, members]) =>
    [...groupBy(members, ({ project }) => project)].map(([project, own]) => ({
      group,
      project,
      count: own.length,
    })),
  )

/** The specs whose names have every word. When none has, those whose names have the letters in that order. */
export function filterSpecs(specs: SpecSummary[], typed: string): SpecSummary[] {
  const words = fold(typed).match(/[\p{L}\p{N}\p{M}]+/gu)
  if (!words) return specs
  const namesOf = ({ project, path, title }: SpecSummary) => [project, nameOf(path), title].map(fold)
  const exact = specs.filter((spec) => {
    const names = namesOf(spec).join(' ')
    return words.every((word) => names.includes(word))
  })
  if (exact.length > 0) return exact
  return specs.filter((spec) => namesOf(spec).some((name) => hasInOrder(name, words.join(''))))
}

function hasInOrder(text: string, letters: string): boolean {
  let at = 0
  return Array.from(letters).every((letter) => (at = text.indexOf(letter, at) + 1) > 0)
}
