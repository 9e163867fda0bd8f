import { Document, isMap, isSeq, Scalar, YAMLSeq, type YAMLMap } from 'yaml'
import * as z from 'zod'
import { bomOf, lineEndingOf, withoutBom } from '../documents/lines'
import { messageOf, Refusal } from '../refusal'
import { asKeyword } from '../words'
import { openYaml, readYaml } from '../yaml'
import { LAYOUTS } from './capability'
import { tidyPath } from './glob'

export const REGISTRY_FILE = 'living-specs.yml'
export const OLD_REGISTRY_FILE = '.specify/companion.yml'
const WRAPPER = 'livingSpecs'

const list = z.preprocess(
  (value) => (typeof value === 'string' ? [value] : (value ?? [])),
  z.array(z.string()),
)
const flag = z.union([z.boolean(), z.stringbool()], 'Write true or false').default(false)
const globs = list.transform((values) => values.map(tidyPath))

const entrySchema = z.object({
  name: z.union([z.string().trim(), z.number().transform(String)]).nullish(),
  match: globs.default([]),
  exclude: globs.default([]),
  spec: z.string().transform(tidyPath).nullable().optional(),
  retire: flag,
})

const registrySchema = z.object({
  enabled: flag,
  exempt: globs.default(['*.config.*', '*.test.*', '**/migrations/**']),
  layout: z.preprocess(asKeyword, z.enum(LAYOUTS)).catch('central'),
  rules: z.object({ spec: list.default([]), plan: list.default([]) }).nullish(),
  capabilities: z.array(entrySchema).nullish(),
})

export type Registry = z.output<typeof registrySchema>

export interface NewEntry {
  name: string
  match: string[]
  /** Left out for the central place. */
  spec?: string
}

function parsedBy<T>(parse: (text: string) => T, text: string, path: string): T {
  try {
    return parse(text)
  } catch (error) {
    throw new Refusal(
      'unreadable',
      `${path} is not valid YAML: ${messageOf(error)} Mend it, and it is read again.`,
    )
  }
}

export const hasOldBlock = (text: string): boolean =>
  new RegExp(`^${WRAPPER}\\s*:`, 'm').test(withoutBom(text))

export function readRegistry(text: string, path: string): Registry {
  const value = parsedBy(readYaml, text, path) as Record<string, unknown> | null
  const parsed = registrySchema.safeParse(value?.[WRAPPER] ?? value ?? {})
  if (parsed.success) return parsed.data
  const faults = parsed.error.issues.map(({ path: key, message }) => `${key.join('.')}: ${message}`)
  throw new Refusal(
    'unreadable',
    `${path} cannot be used (${faults.join('; ')}). Mend it, and it is read again.`,
  )
}

/** In the narrow YAML that Companion's own parser reads, with the BOM and line endings that it had. */
function print(document: Document, previous: string): string {
  const text = document.toString({ lineWidth: 0, flowCollectionPadding: false })
  return bomOf(previous) + text.replace(/\r?\n/g, lineEndingOf(previous))
}

function edit(text: string, change: (settings: YAMLMap, document: Document) => void): string {
  const document = parsedBy(openYaml, text, REGISTRY_FILE)
  if (!isMap(document.contents)) document.contents = document.createNode({})
  const wrapped = document.get(WRAPPER)
  change(isMap(wrapped) ? wrapped : (document.contents as YAMLMap), document)
  return print(document, text)
}

const entryNamed = (settings: YAMLMap, name: string): YAMLMap | undefined => {
  const entries = settings.get('capabilities')
  return isSeq(entries)
    ? entries.items.filter(isMap).find((one) => String(one.get('name')) === name)
    : undefined
}

export const withEnabled = (text: string): string => edit(text, (settings) => settings.set('enabled', true))

/** A name that is there already changes nothing. */
export function withEntry(text: string, { name, match, spec }: NewEntry): string {
  return edit(text, (settings, document) => {
    if (entryNamed(settings, name)) return
    const found = settings.get('capabilities')
    const entries = isSeq(found) ? found : new YAMLSeq()
    const quoted = match.map((glob) => Object.assign(new Scalar(glob), { type: Scalar.QUOTE_DOUBLE }))
    entries.flow = false
    entries.add(document.createNode({ name, match: document.createNode(quoted, { flow: true }), spec }))
    settings.set('capabilities', entries)
  })
}

export function withSpecPath(text: string, name: string, spec: string | undefined): string {
  return edit(text, (settings) => {
    const entry = entryNamed(settings, name)
    if (!entry) return
    if (spec !== undefined) return entry.set('spec', spec)
    // The comments on the line that goes stay with its entry.
    const pair = entry.items.find(({ key }) => String(key) === 'spec')
    const comments = [
      (pair?.key as Scalar | undefined)?.commentBefore,
      (pair?.value as Scalar | null)?.comment,
    ]
    entry.comment = [...comments, entry.comment].filter(Boolean).join('\n') || undefined
    entry.delete('spec')
  })
}

/** Lifts the block out of Companion's older settings file, comments included. */
export function splitOldRegistry(text: string): { registry: string; rest: string } {
  const document = parsedBy(openYaml, text, OLD_REGISTRY_FILE)
  const pair = (document.contents as YAMLMap).items.find(({ key }) => String(key) === WRAPPER)
  const { range: [start = 0] = [] } = (pair?.key ?? {}) as { range?: number[] }
  const { range: [, end = start] = [] } = (pair?.value ?? {}) as { range?: number[] }
  const shift = bomOf(text).length
  return {
    registry: print(new Document(pair?.value), text),
    rest: text.slice(0, start + shift) + text.slice(end + shift),
  }
}
