import type { Heading, Scenario, Story as FoundStory } from '../documents/document'
import { linesOf } from '../documents/lines'
import { readFacts } from '../documents/parser'
import { Refusal } from '../refusal'
import { requirementFilesOf } from '../review/sign-off-subjects'
import { isWritten } from '../specs/documents'
import type { SpecFolder } from '../specs/spec'
import { criteriaIn } from './criteria'

/** What acceptance tests are written for: a user story, a Kiro requirement, or an OpenSpec requirement with scenarios. */
export interface Story {
  /** `US1`, `2` or the requirement's name. It is unique in its spec. */
  id: string
  title: string
  priority: string | null
  file: string
  line: number
  /** Its source, from its heading on, with LF endings. */
  text: string
  /** A test cites one by its id: `US1-2`, `2.3` or its name. */
  scenarios: Pick<Scenario, 'id' | 'text' | 'line'>[]
  /** The requirements that it is, or holds. */
  ownRequirements: string[]
}

/** A name that is used again gets `#2`, `#3`…, as a requirement's does. */
function uniqueNames(): (name: string) => string {
  const uses = new Map<string, number>()
  return (name) => {
    const use = (uses.get(name) ?? 0) + 1
    uses.set(name, use)
    return use === 1 ? name : `${name}#${use}`
  }
}

/** Spec Kit's first template has one story, with "Acceptance Scenarios" as the heading after it. */
function withCriteria(story: FoundStory, headings: Heading[], lines: string[]): FoundStory {
  if (story.scenarios.length > 0) return story
  const [next, ...later] = headings.filter(({ line }) => line > story.endLine)
  const own = headings.find(({ line }) => line === story.line)
  const isBeside = next && next.level === own?.level && /^Acceptance\b/i.test(next.text)
  const endLine = isBeside
    ? (later.find(({ level }) => level <= next.level)?.line ?? lines.length + 1) - 1
    : story.endLine
  const scenarios = criteriaIn(lines, story.line, endLine).map((one, index) => ({
    ...one,
    id: `${story.id}/AC${index + 1}`,
    endLine: one.line,
  }))
  return { ...story, endLine, scenarios }
}

export function storiesIn(folder: SpecFolder): Story[] {
  const storyId = uniqueNames()
  return requirementFilesOf(folder).flatMap((file) => {
    const source = folder.read(file)
    if (!isWritten(source)) return []
    const lines = linesOf(source)
    const { stories, requirements, headings } = readFacts(source)
    const withScenarios = requirements
      .filter(({ scenarios }) => scenarios.length > 0)
      .map((requirement) => ({ ...requirement, title: requirement.id, priority: null }))
    return [...stories.map((story) => withCriteria(story, headings, lines)), ...withScenarios]
      .sort((a, b) => a.line - b.line)
      .map(({ title, priority, line, endLine, ...found }) => {
        const id = storyId(found.id)
        const scenarioId = uniqueNames()
        return {
          id,
          title,
          priority,
          file,
          line,
          text: lines
            .slice(line - 1, endLine)
            .join('\n')
            .trimEnd(),
          scenarios: found.scenarios.map((one) => ({
            id: scenarioId(one.id.replace(`${found.id}/AC`, `${id}-`)),
            text: one.text,
            line: one.line,
          })),
          ownRequirements: requirements
            .filter((one) => line <= one.line && one.line <= endLine)
            .map((one) => (one.id === found.id ? id : one.id)),
        }
      })
  })
}

/** The story that a person means: by its id in any letter case, or by the start of a name that only one has. */
export function storyNamed<Item extends Pick<Story, 'id'>>(stories: Item[], name: string): Item {
  const typed = name.toLowerCase()
  const begun = stories.filter(({ id }) => /\s/.test(id) && id.toLowerCase().startsWith(typed))
  const story =
    stories.find(({ id }) => id === name) ??
    stories.find(({ id }) => id.toLowerCase() === typed) ??
    (begun.length === 1 ? begun[0] : undefined)
  if (story) return story
  const known = stories.map(({ id }) => id).join(', ') || 'none'
  throw new Refusal('not-found', `This spec has no story "${name}". It has: ${known}.`)
}
