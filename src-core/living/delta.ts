import type { Dialect } from './capability'
import { LABEL, quoted, requirementAt, type LivingRequirement } from './living-spec'
import { bodyOf, linesIn, outlineOf, sectionTitled, type Outline, type Section } from './sections'

export type Verb = 'added' | 'modified' | 'removed' | 'renamed'

/** One thing that a feature does to a requirement. */
export interface Operation extends LivingRequirement {
  verb: Verb
  /** The new name, for a rename. */
  to?: string
}

/** Why a delta cannot be folded. The line is in the delta's file. */
export interface Fault {
  code: string
  line: number
  message: string
}

/** What one file asks of one capability. */
export interface Delta {
  /** Null where it names none. */
  capability: string | null
  line: number
  operations: Operation[]
  faults: Fault[]
  /** For a spec that the delta makes. */
  purpose?: string
}

const BLOCK = /^(added|modified|removed|renamed)\s+requirements?:?$/i
const MARKER = /^\s*<!--\s*capability:\s*(.*?)\s*-->\s*$/i
const SHAPE =
  'A delta is a `## ADDED`, `MODIFIED`, `REMOVED` or `RENAMED Requirements` section, headed in English'
const SAYS_NOTHING = /^[\s\p{P}]*(none|n\/a)?[\s\p{P}]*$/iu

const verbOf = ({ title }: Section) => BLOCK.exec(title)?.[1]?.toLowerCase() as Verb | undefined
const malformed = (line: number, message: string): Fault => ({ code: 'malformed-delta', line, message })

const bare = (verb: Verb, name: string, line: number): Operation => ({
  verb,
  name: name.normalize(),
  line,
  endLine: line,
  text: '',
  scenarios: [],
  touches: [],
})

const unclosedFaults = ({ unclosed, sections }: Outline): Fault[] =>
  unclosed
    ? [
        malformed(
          sections.at(-1)?.line ?? 1,
          'A code fence or comment is never closed, so it hides what follows.',
        ),
      ]
    : []

/** Headings and list markers. Other tools would not find them in a living spec, were no-break spaces folded into it. */
const MARKUP = /^[ \t\xa0]*(?:#.*|[-*+][ \xa0].*###.*|[-*+]\xa0+)/gm

const deltaOutlineOf = (text: string) =>
  outlineOf(text.replace(MARKUP, (markup) => markup.replaceAll('\xa0', ' ')))

/** Most feature specs have no delta, and this spares parsing them. */
export const mayHoldDelta = (text: string): boolean =>
  /^\uFEFF? {0,3}#+\s+(added|modified|removed|renamed)\s+requirement|<!--\s*capability:/im.test(text)

/** The deltas in a feature's spec, one for each capability that it names. */
export function readCompanionDeltas(text: string): Delta[] {
  const outline = deltaOutlineOf(text)
  const deltas = new Map<string | null, Delta>()
  for (const section of outline.sections) {
    const verb = verbOf(section)
    if (section.level !== 2 && !verb) continue
    const lines = linesIn(outline, section)
    // In a section that is no delta, only a marker right under the heading is meant as one.
    const marked = verb ? lines : lines.filter((line) => line.trim()).slice(1, 2)
    const names = [...new Set(marked.flatMap((line) => MARKER.exec(line)?.[1] ?? []))]
    if (!verb && names.length === 0) continue
    const { operations, faults } = readCompanionBlock(outline, section, names)
    if (operations.length + faults.length === 0) continue
    for (const capability of names.length > 0 ? names : [null]) {
      const delta = deltas.get(capability) ?? { capability, line: section.line, operations: [], faults: [] }
      delta.operations = delta.operations.concat(operations)
      delta.faults = delta.faults.concat(faults)
      deltas.set(capability, delta)
    }
  }
  const faults = unclosedFaults(outline)
  if (faults.length > 0 && deltas.size === 0) return [{ capability: null, line: 1, operations: [], faults }]
  return [...deltas.values()].map((delta) => ({ ...delta, faults: [...delta.faults, ...faults] }))
}

function readCompanionBlock(
  outline: Outline,
  block: Section,
  capabilities: string[],
): Pick<Delta, 'operations' | 'faults'> {
  const refuse = (message: string) => ({ operations: [], faults: [malformed(block.line, message)] })
  const verb = verbOf(block)
  const heading = quoted([block.title])
  if (!verb || block.level !== 2) return refuse(`${heading} is not read as a delta. ${SHAPE}.`)
  if (capabilities.length > 1)
    return refuse(`${heading} names ${quoted(capabilities)}. Give each capability a section of its own.`)
  const sections = block.children.filter(({ level }) => level === 3)
  if (sections.length === 0 && !SAYS_NOTHING.test(bodyOf(outline, block).replace(/<!--.*?-->/gs, '')))
    return refuse(`${heading} holds no requirement. Start each one with a \`###\` heading.`)

  const operations: Operation[] = []
  const faults: Fault[] = []
  for (const section of sections) {
    const requirement = requirementAt(outline, section, 'companion')
    const lines = requirement.text.split('\n').filter((line) => !MARKER.test(line))
    const [, from, to] = /^(.+?)(?:->|→)(.+)$/.exec(section.title) ?? []
    if (verb !== 'renamed') operations.push({ ...requirement, verb, text: lines.join('\n').trimEnd() })
    else if (from && to) operations.push({ ...bare(verb, from.trim(), section.line), to: to.trim() })
    else
      faults.push(
        malformed(section.line, `Write the rename ${quoted([section.title])} as \`### Old -> New\`.`),
      )
  }
  return { operations, faults }
}

const LISTED = /^\s*[-*+]?\s*(FROM:|TO:)?\s*`?###\s*Requirement:\s*(.+?)`?\s*$/

/** One `specs/<capability>/spec.md` of an OpenSpec change. */
export function readOpenSpecDelta(text: string, capability: string): Delta {
  const outline = deltaOutlineOf(text)
  const operations: Operation[] = []
  const faults = unclosedFaults(outline)
  const placed = new Set<Section>()
  for (const block of outline.sections.filter(({ level }) => level === 2)) {
    const verb = verbOf(block)
    if (!verb) continue
    for (const section of block.children) {
      if (verb === 'renamed' || section.level !== 3 || !LABEL.test(section.title)) continue
      placed.add(section)
      operations.push({ ...requirementAt(outline, section, 'openspec'), verb })
    }
    if (verb === 'removed' || verb === 'renamed') readListed(outline, block, verb, { operations, faults })
  }

  const strays = outline.sections.filter((section) => section.level === 3 && !placed.has(section))
  const inBlocks = new Set(outline.sections.filter(verbOf).flatMap(({ children }) => children))
  const lost = strays.filter((one) => operations.length === 0 || inBlocks.has(one) || LABEL.test(one.title))
  if (lost.length > 0) {
    const headings = quoted(lost.map(({ title }) => title))
    const message = `${headings} would not be merged. ${SHAPE}, and holds \`### Requirement: <name>\` headings.`
    faults.push(malformed(lost[0]?.line ?? 1, message))
  } else if (operations.length + faults.length === 0)
    faults.push(malformed(1, `It changes no requirement. ${SHAPE}.`))

  const purpose = sectionTitled(outline, /^purpose$/i)
  return { capability, line: 1, operations, faults, purpose: purpose && bodyOf(outline, purpose) }
}

/** Removals and renames may be written as list items that quote a heading. */
function readListed(
  outline: Outline,
  block: Section,
  verb: Verb,
  into: Pick<Delta, 'operations' | 'faults'>,
) {
  const unpaired = ({ name, line }: Operation) =>
    into.faults.push(malformed(line, `The rename of ${quoted([name])} needs a FROM: line, then a TO: line.`))
  let from: Operation | undefined
  for (const [offset, line] of linesIn(outline, block).entries()) {
    const [, side, name] = LISTED.exec(line) ?? []
    if (!name || line.trimStart().startsWith('#')) continue
    const operation = bare(verb, name.trim(), block.line + offset)
    if (verb === 'removed') into.operations.push(operation)
    else if (side === 'TO:' && from) into.operations.push({ ...from, to: operation.name })
    else if (side !== 'FROM:' || from) unpaired(from ?? operation)
    from = side === 'FROM:' ? operation : undefined
  }
  if (from) unpaired(from)
}

export const headingFor = (name: string, dialect: Dialect): string =>
  dialect === 'openspec' ? `### Requirement: ${name}` : `### ${name}`
