import { plural } from '../words'
import type { Candidate } from './reply'
import { noteInWords, readingInWords } from './shown'
import type { StoryTests } from './state'
import type { Conflict } from './stored'

/** What one author is asked for. */
export interface Brief {
  author: 'author A' | 'author B' | 'the held-out author'
  story: StoryTests
  /** The spec's folder, from its project. */
  spec: string
  requirements: { id: string; text: string }[]
  runner: string
  /** The scenarios that want tests. */
  wanted: string[]
  room: number
  /** The story's visible tests that stay. */
  kept: Candidate[]
  /** The paths of the spec's visible tests. */
  taken: string[]
  /** Conflicts that the person has yet to settle. Reading A must go on meaning the tests as they are. */
  undecided: Conflict[]
}

const indented = (text: string) => text.replace(/^/gm, '    ')

const listed = (lead: string, items: string[]) =>
  items.length === 0 ? '' : `${lead}\n\n${items.map((item) => `- ${item}`).join('\n')}`

function workOf({ author, wanted, room, kept }: Brief): string {
  const task = `Write at most ${plural(room, 'test')}, which together cover ${wanted.join(', ')}.`
  const lead =
    author === 'the held-out author'
      ? 'Whoever builds the story sees the tests below, and never yours. Keep to their reading and their interfaces, but use other values, so that code which only fits their examples fails.'
      : 'These tests stay. Keep to their interfaces, and do not repeat them.'
  return kept.length === 0
    ? task
    : `${task} ${listed(
        lead,
        kept.map(({ path, content }) => `${path}\n${indented(content)}`),
      )}`
}

const notesOf = ({ stored, wording }: StoryTests) =>
  listed(
    'The person who reviews the tests has said this. Follow it, and let a later remark outrank an earlier one:',
    stored.notes.map((note) => {
      const age =
        note.wording === wording ? '' : ' (The story was reworded since, and its words now come first.)'
      const isOnTest = note.kind === 'rejection' || note.kind === 'request'
      const test = isOnTest && note.quote ? `\n  The test was:\n${indented(note.quote)}` : ''
      return `${noteInWords(note)}${age}${test}`
    }),
  )

/** The values of resources/prompts/acceptance.md. */
export const promptValuesOf = (brief: Brief): Record<string, string> => ({
  author: brief.author,
  spec: brief.spec,
  story: `Story ${brief.story.id}, as the spec has it:\n\n${indented(brief.story.text)}`,
  scenarios: brief.story.scenarios.map(({ id, text }) => `- ${id}: ${text}`).join('\n'),
  requirements: listed(
    "The spec's requirements:",
    brief.requirements.map(({ id, text }) => `${id}: ${text}`),
  ),
  runner: brief.runner,
  work: workOf(brief),
  taken: listed('These paths are taken, as is that of any file that exists:', brief.taken),
  undecided: listed(
    'Keep to these readings:',
    brief.undecided.map(
      (one) => `${one.scenario}${one.given && `, given ${one.given}`}: ${readingInWords(one, 'a')}`,
    ),
  ),
  notes: notesOf(brief.story),
})
