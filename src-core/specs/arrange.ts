import { nameOf } from '../paths'
import { rankOf } from '../record/status'
import { fold } from '../search/words'
import { byNumber } from './lookup'
import type { SpecSummary } from './spec'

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
