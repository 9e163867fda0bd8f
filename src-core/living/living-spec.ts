import { collapseSpace } from '../documents/lines'
import type { Dialect } from './capability'
import { fitsAny, tidyPath } from './glob'
import { bodyOf, linesIn, outlineOf, type Outline, type Section } from './sections'

export interface LivingRequirement {
  name: string
  line: number
  endLine: number
  /** From its heading on, with `\n` between lines. */
  text: string
  scenarios: { name: string; body: string; line: number }[]
  /** The files that it describes. With none, it holds for all of its capability. */
  touches: string[]
}

export interface LivingSpec {
  outline: Outline
  title: string | null
  draft: boolean
  requirements: LivingRequirement[]
}

export const LABEL = /^Requirement:\s*/i
export const TOUCHES = /^\s*<!--\s*touches:(.*)-->\s*$/im
export const REQUIREMENTS_TITLE = /^requirements$/i

/** Names that a person would take for the same. */
export const looseName = (name: string): string => collapseSpace(name).toLowerCase()

export const quoted = (names: string[]): string => names.map((name) => `“${name}”`).join(', ')

export function requirementAt(outline: Outline, section: Section, dialect: Dialect): LivingRequirement {
  const text = linesIn(outline, section).join('\n')
  return {
    name: dialect === 'openspec' ? section.title.replace(LABEL, '') : section.title,
    line: section.line,
    endLine: section.endLine,
    text,
    scenarios: section.children
      .filter(({ level }) => level === 4)
      .map((one) => ({
        name: one.title.replace(/^Scenario:\s*/i, ''),
        body: bodyOf(outline, one),
        line: one.line,
      })),
    touches: (TOUCHES.exec(text)?.[1] ?? '').split(',').map(tidyPath).filter(Boolean),
  }
}

export function readLivingSpec(text: string, dialect: Dialect): LivingSpec {
  const outline = outlineOf(text)
  // Under any heading, because Companion has appended requirements below `## Uncovered`.
  const all = outline.sections.filter(({ level }) => level === 3)
  const labelled = all.filter(({ title }) => LABEL.test(title))
  // A spec with OpenSpec's labels in another language is still listed.
  const sections = dialect === 'openspec' && labelled.length > 0 ? labelled : all
  const title = outline.sections.find(({ level }) => level === 1)?.title
  return {
    outline,
    title: title?.replace(/\s*([—–-]\s*Living Spec|Specification)$/i, '') || null,
    draft: outline.lines.slice(0, sections[0]?.line).some((line) => /^>\s*\**\[DRAFT\]/i.test(line)),
    requirements: sections.map((section) => requirementAt(outline, section, dialect)),
  }
}

export const requirementsTouching = (
  requirements: LivingRequirement[],
  files: string[],
): LivingRequirement[] =>
  requirements.filter(({ touches }) => touches.length === 0 || files.some((file) => fitsAny(touches, file)))

/** The text of a spec that a person has reviewed. */
export const withoutDraftMark = (text: string): string =>
  text.replace(/^>[ \t]*\**\[DRAFT\].*(\r?\n){0,2}/im, '')

/** The names that come more than once. */
export function repeated(names: string[]): string[] {
  const seen = new Set<string>()
  return [...new Set(names.filter((name) => seen.size === seen.add(name).size))]
}
