import * as z from 'zod'
import { Refusal } from '../refusal'
import { IDENTITIES } from './notes'
import { isObject, objectOf, storedList, storedObject, type StoredRecord } from './stored'

const words = z.string().trim().min(1, 'needs some words')
const SIZES = ['simple', 'normal', 'oversized'] as const

/** Plain text stands for an object that holds only its identity. */
const textOr = <Key extends string>(key: Key) =>
  z.preprocess(
    (value) => (typeof value === 'string' ? { [key]: value } : value),
    z.looseObject({ [key]: words }),
  )

const trace = z.object({
  title: words.optional(),
  tasks: z.array(words).optional(),
  tests: z.array(words).optional(),
})

/** Coverage comes as a list, or as the record keeps it: by requirement. */
export const coverageListOf = (value: unknown): unknown =>
  isObject(value) ? Object.entries(value).map(([req, slots]) => ({ ...objectOf(slots), req })) : value

/** What can be noted in one write. Its keys are those of SpecKit Companion's batch, and a few more. */
export const captureSchema = z
  .strictObject({
    intent: words,
    approach: words,
    last_action: words,
    size: z.enum(SIZES),
    classification: z.looseObject({ verdict: z.enum(SIZES) }),
    expectations: z.array(words),
    context: z.array(words),
    decisions: z.array(textOr(IDENTITIES.decisions)),
    assumptions: z.array(textOr(IDENTITIES.assumptions)),
    verified: z.array(textOr(IDENTITIES.verified)),
    concerns: z.array(textOr(IDENTITIES.concerns)),
    coverage: z.preprocess(coverageListOf, z.array(trace.extend({ req: words }))),
    step_summary: textOr('summary'),
    livingSpecs: z.array(words),
    livingSpecsSkipped: z.array(z.object({ name: words, reason: words })),
    set: z.record(words, z.union([z.string(), z.number(), z.boolean(), z.null()])),
  })
  .partial()

export type Capture = z.output<typeof captureSchema>

/** Keys that hold the lifecycle or a structure, which a plain value would destroy. */
const NOT_SETTABLE = new Set(
  `history transitions status currentStep expectations context decisions verified concerns coverage
  assumptions classification task_summaries step_summaries livingSpecs reviewComments __proto__
  kind reproduction acceptance`.split(/\s+/),
)

/** @param step The step that a summary is about, unless it names its own. */
export function capture(record: StoredRecord, notes: Capture, step?: string): StoredRecord {
  const { intent, approach, last_action, classification, size = classification?.verdict } = notes
  const next = { ...record }
  for (const [key, value] of Object.entries(notes.set ?? {})) {
    if (NOT_SETTABLE.has(key) || (typeof record[key] === 'object' && record[key] !== null))
      throw new Refusal('not-allowed', `"${key}" cannot be set directly. See \`specdesk record --help\`.`)
    next[key] = value
  }
  for (const [key, value] of Object.entries({ intent, approach, last_action, size, classification }))
    if (value !== undefined) next[key] = value

  for (const key of ['expectations', 'context'] as const)
    if (notes[key]) next[key] = withNew(storedList(next, key), notes[key])
  for (const key of ['decisions', 'assumptions', 'concerns'] as const)
    for (const item of notes[key] ?? []) next[key] = withItem(storedList(next, key), IDENTITIES[key], item)
  for (const claim of notes.verified ?? []) next.verified = withClaim(storedList(next, 'verified'), claim)
  for (const { req, ...slots } of notes.coverage ?? [])
    next.coverage = withSlots(next, 'coverage', req, slots)

  if (notes.step_summary) {
    const { step: about = step, ...summary } = notes.step_summary as Record<string, unknown>
    if (typeof about !== 'string') throw new Refusal('bad-input', 'A summary needs its step: add --step.')
    next.step_summaries = withSlots(next, 'step_summaries', about, summary)
  }
  if (notes.livingSpecs ?? notes.livingSpecsSkipped) {
    const living = { ...storedObject(next, 'livingSpecs') }
    if (notes.livingSpecs) living.loaded = withNew(storedList(living, 'loaded'), notes.livingSpecs)
    for (const skip of notes.livingSpecsSkipped ?? [])
      living.skipped = withItem(storedList(living, 'skipped'), 'name', skip)
    next.livingSpecs = living
  }
  return next
}

/** A check that Specdesk ran itself. It replaces any earlier result under its name. */
export function addRunCheck(
  record: StoredRecord,
  check: {
    what: string
    command: string
    result: string
    exitCode: number
    durationSeconds: number
    at?: string
  },
): StoredRecord {
  const ran = { at: undefined, ...check, warnings: undefined, source: 'derived', runner: 'specdesk' }
  return { ...record, verified: withItem(storedList(record, 'verified'), IDENTITIES.verified, ran) }
}

/** A claim cannot pass itself off as a check that was run, nor overwrite one. */
function withClaim(
  list: readonly unknown[],
  { source, runner, ...claim }: Record<string, unknown>,
): readonly unknown[] {
  const wasRun = list.map(objectOf).some((check) => check.what === claim.what && check.source === 'derived')
  return wasRun ? list : withItem(list, IDENTITIES.verified, claim)
}

const withNew = (list: readonly unknown[], lines: string[]) => [
  ...list,
  ...[...new Set(lines)].filter((line) => !list.includes(line)),
]

/** An item that is there already is brought up to date in its place. */
function withItem(
  list: readonly unknown[],
  identity: string,
  item: Record<string, unknown>,
): readonly unknown[] {
  const index = list.findIndex((other) => (isObject(other) ? other[identity] : other) === item[identity])
  return index < 0 ? [...list, item] : list.with(index, { ...objectOf(list[index]), ...item })
}

function withSlots(record: StoredRecord, key: string, id: string, slots: Record<string, unknown>) {
  const map = storedObject(record, key)
  const given = Object.entries(slots).filter(([, value]) => value !== undefined)
  return { ...map, [id]: { ...objectOf(map[id]), ...Object.fromEntries(given) } }
}
