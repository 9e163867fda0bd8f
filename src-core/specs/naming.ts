import type { Heading } from '../documents/document'
import { isDeviceName } from '../paths'
import { freeName } from '../words'
import { SPEC_KIT, type Format } from '../workflows/formats'

/** OpenSpec puts the day in front of an archived change. It is no number. */
const DATE = /^\d{4}-\d\d-\d\d(?=-)/
const NUMBER = /^(\d{8}-\d{6}|\d+)(?:-|$)/
const TIMESTAMP = /^\d{8}-\d{6}$/
const FILLER = new Set(
  `a an the and or but to for of in on at by with from as is are was be been it its this that these those
  i we you my our your their so should can could would will want need let lets add get set make`.split(/\s+/),
)
/** Short enough that a folder name stays within 255 bytes in any script. */
const SLUG_LIMIT = 60

export const dateOf = (folderName: string): string | null => DATE.exec(folderName)?.[0] ?? null

export const numberOf = (folderName: string): string | null =>
  dateOf(folderName) ? null : (NUMBER.exec(folderName)?.[1] ?? null)

/** The folder's name without its number or date. */
export const bareNameOf = (folderName: string): string =>
  folderName.slice((dateOf(folderName) ?? numberOf(folderName))?.length ?? 0).replace(/^-/, '') || folderName

/** The record's name unless that is just the slug, else the first heading without its label, else the slug. */
export function titleOf(
  folderName: string,
  recordedName: string | null,
  headings: Heading[],
  { titleLabel }: Format = SPEC_KIT,
): string {
  const slug = bareNameOf(folderName)
  if (recordedName && recordedName !== slug && recordedName !== folderName) return recordedName
  const heading = headings
    .find(({ level }) => level === 1)
    ?.text.replace(titleLabel, '')
    .trim()
  return heading && !/^\[.*\]$/.test(heading) ? heading : slug
}

/** Spec Kit's numbering: one past the highest of three or more digits, then a few telling words. */
export function newFolderName(siblings: string[], description: string): string {
  const highest = siblings
    .map((name) => numberOf(name) ?? '')
    .filter((number) => number.length >= 3 && !TIMESTAMP.test(number))
    .reduce((max, number) => Math.max(max, Number(number)), 0)
  return `${String(highest + 1).padStart(3, '0')}-${slugOf(description)}`
}

/** Spec Kit's other numbering: the local date and time. */
export function timestampedName(siblings: string[], description: string, now: Date): string {
  const local = new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString()
  const stamp = local.slice(0, 19).replace(/[-:]/g, '').replace('T', '-')
  return unlikeAny(siblings, `${stamp}-${slugOf(description)}`)
}

/** OpenSpec and Kiro number nothing. */
export const unnumberedName = (siblings: string[], description: string): string =>
  unlikeAny(siblings, slugOf(description))

function unlikeAny(siblings: string[], wanted: string): string {
  const taken = new Set(siblings.map((name) => name.normalize('NFC').toLowerCase()))
  return freeName(wanted, (name) => taken.has(name) || isDeviceName(name))
}

function slugOf(description: string): string {
  const words = description.normalize('NFC').match(/[\p{L}\p{M}\p{N}]+/gu) ?? []
  // A short word counts if it has no lower-case letters: an acronym, or a word in a script without case.
  const telling = words.filter(
    (word) => !FILLER.has(word.toLowerCase()) && (word.length > 2 || !/\p{Ll}/u.test(word)),
  )
  const chosen = telling.length > 0 ? telling : words
  const slug = chosen.slice(0, chosen.length === 4 ? 4 : 3).join('-')
  return Array.from(slug.toLowerCase()).slice(0, SLUG_LIMIT).join('') || 'feature'
}
