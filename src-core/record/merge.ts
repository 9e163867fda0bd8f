import { linesOf } from '../documents/lines'
import { storedHistory, timeOf } from './history'
import { IDENTITIES } from './notes'
import { migrateRecord, readStatus } from './record'
import { rankOf } from './status'
import { isObject, listOf, objectOf, parseRecord, type StoredRecord } from './stored'

/** Where a merge keeps the value that lost when both sides changed the same thing. */
export const SET_ASIDE = 'mergeSetAside'

const ITEM_KEYS = ['id', 'name', ...Object.values(IDENTITIES)]
/** Each side has its own, and either will do. */
const INCIDENTAL = new Set(
  'branch workingBranch selectedAt createdAt updated currentTask last_action progress telemetryInstanceId'.split(
    ' ',
  ),
)

type SetAside = (path: string[], value: unknown) => void

/** JSON with sorted keys, so that equal values give equal text. */
const canonical = (value: unknown): string =>
  JSON.stringify(value, (_key, inner: unknown) =>
    isObject(inner) ? Object.fromEntries(Object.entries(inner).sort(([a], [b]) => (a < b ? -1 : 1))) : inner,
  )

/** Sorting the keys takes most of the time, and they mostly have the same order already. */
const same = (a: unknown, b: unknown) =>
  a === b || JSON.stringify(a) === JSON.stringify(b) || canonical(a) === canonical(b)

/** A three-way merge that keeps both sides' history and comments. With no common ancestor, the base is `{}`. */
export function mergeRecords(...sides: [base: StoredRecord, ours: StoredRecord, theirs: StoredRecord]) {
  const [base = {}, ours = {}, theirs = {}] = sides.map(migrateRecord)
  const moved = (side: StoredRecord) => side.status !== base.status
  const theirsLeads = moved(theirs) && (!moved(ours) || rankOf(readStatus(theirs)) > rankOf(readStatus(ours)))
  const { status, currentStep } = theirsLeads ? theirs : ours
  const settled = { status, currentStep, history: mergeHistories(storedHistory(ours), storedHistory(theirs)) }

  const setAside: unknown[] = []
  const merged = mergeObjects(base, { ...ours, ...settled }, { ...theirs, ...settled }, [], (path, value) => {
    if (!INCIDENTAL.has(path.join('.'))) setAside.push({ key: path.join('.'), value })
  })
  return setAside.length > 0
    ? { ...merged, [SET_ASIDE]: [...listOf(merged[SET_ASIDE]), ...setAside] }
    : merged
}

/** The two records in a file that holds git's conflict markers, merged. */
export function mergeConflicted(text: string, path: string): StoredRecord {
  const sides = { ours: [] as string[], theirs: [] as string[] }
  let within = '>'
  for (const line of linesOf(text)) {
    const marker = /^([<|=>])\1{6}(?: |$)/.exec(line)?.[1]
    if (marker) within = marker
    else {
      if ('><'.includes(within)) sides.ours.push(line)
      if ('>='.includes(within)) sides.theirs.push(line)
    }
  }
  const parse = (lines: string[]) => parseRecord(lines.join('\n'), `One side of the conflict in ${path}`)
  return mergeRecords({}, parse(sides.ours), parse(sides.theirs))
}

/** What both began with stays as it is; what follows is put in order of time. */
function mergeHistories(ours: readonly unknown[], theirs: readonly unknown[]): unknown[] {
  const parting = ours.findIndex((entry, index) => !same(entry, theirs[index]))
  const shared = parting < 0 ? ours.length : parting
  const known = new Set(ours.slice(shared).map(canonical))
  const added = theirs.slice(shared).filter((entry) => !known.has(canonical(entry)))
  const tail = [...ours.slice(shared), ...added]
  const bothAdded = known.size > 0 && added.length > 0
  return [...ours.slice(0, shared), ...(bothAdded ? tail.sort((a, b) => timeOf(a) - timeOf(b) || 0) : tail)]
}

function mergeValues(base: unknown, ours: unknown, theirs: unknown, path: string[], setAside: SetAside) {
  if (same(ours, theirs) || same(base, theirs)) return ours
  if (same(base, ours)) return theirs
  // A change beats a removal.
  if (ours === undefined || theirs === undefined) return ours ?? theirs
  if (isObject(ours) && isObject(theirs)) return mergeObjects(objectOf(base), ours, theirs, path, setAside)
  if (Array.isArray(ours) && Array.isArray(theirs))
    return mergeLists(listOf(base), ours, theirs, path, setAside)
  setAside(path, theirs)
  return ours
}

function mergeObjects(
  base: StoredRecord,
  ours: StoredRecord,
  theirs: StoredRecord,
  path: string[],
  setAside: SetAside,
): StoredRecord {
  const entries = Object.keys({ ...ours, ...theirs }).map(
    (key) => [key, mergeValues(base[key], ours[key], theirs[key], [...path, key], setAside)] as const,
  )
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined))
}

function mergeLists(
  base: readonly unknown[],
  ours: readonly unknown[],
  theirs: readonly unknown[],
  path: string[],
  aside: SetAside,
) {
  const [before, mine, yours] = [byIdentity(base), byIdentity(ours), byIdentity(theirs)]
  return [...new Set([...mine.keys(), ...yours.keys()])].flatMap((key): unknown[] => {
    const sides = [before.get(key), mine.get(key), yours.get(key)] as const
    const [was, a, b] = sides.map((item) => objectOf(item).comment)
    // A comment that both sides reworded becomes two.
    if (a && b && new Set([was, a, b]).size === 3)
      return [sides[1], { ...objectOf(sides[2]), id: `${key}-2` }]
    const item = mergeValues(...sides, [...path, key], aside)
    return item === undefined ? [] : [item]
  })
}

function byIdentity(list: readonly unknown[]): Map<string, unknown> {
  const items = new Map<string, unknown>()
  for (const item of list) {
    const name = ITEM_KEYS.map((key) => objectOf(item)[key]).find((value) => typeof value === 'string')
    let key = name ?? canonical(item)
    while (items.has(key)) key += "'"
    items.set(key, item)
  }
  return items
}
