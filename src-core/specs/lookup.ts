import { nameOf } from '../paths'
import { Refusal } from '../refusal'
import { bareNameOf, numberOf } from './naming'
import type { SpecSummary } from './spec'

/** macOS may hand back `é` as two characters, and a keyboard types one. */
const isSame = (a: string, b: string) => a.normalize().toLowerCase() === b.normalize().toLowerCase()

/** The one spec that a folder name or a number names. */
export function findSpec<T extends { path: string }>(specs: T[], name: string): T {
  const byName = specs.filter(({ path }) => isSame(nameOf(path), name))
  const byNumber = specs.filter(
    ({ path }) => /^\d+$/.test(name) && Number(numberOf(nameOf(path)) ?? NaN) === Number(name),
  )
  const bySlug = specs.filter(({ path }) => isSame(bareNameOf(nameOf(path)), name))
  const matches = [byName, byNumber].find((found) => found.length > 0) ?? bySlug
  const [match] = matches
  if (!match) throw new Refusal('not-found', `No spec is named "${name}". \`specdesk list\` shows them all.`)
  if (matches.length === 1) return match
  const paths = matches.map(({ path }) => path).join(', ')
  throw new Refusal('ambiguous', `"${name}" is ambiguous: it could be ${paths}. Name the spec by its path.`)
}

type Numbered = Pick<SpecSummary, 'number' | 'path'>

const numberValue = ({ number }: Numbered) => Number(number?.replace('-', '') ?? -1)

/** Highest number first, and specs without one last. */
export const byNumber = (a: Numbered, b: Numbered): number =>
  numberValue(b) - numberValue(a) || (a.path < b.path ? -1 : 1)
