import {
  NO_STORIES,
  noteInWords,
  readingInWords,
  STORY_STATE_LABELS,
  summaryOf,
  type ShownStory,
} from '@core/acceptance/shown'
import type { AcceptanceTest } from '@core/acceptance/stored'
import { OUTCOME_WORDS } from '@core/red-check/outcome'
import { plural } from '@core/words'

const indented = (text: string) => text.replace(/^(?=.)/gm, '  ')

function testInWords(test: AcceptanceTest, whole: boolean): string {
  const { label, meaning } = OUTCOME_WORDS[test.outcome]
  const head = `${test.path} (${test.scenarios.join(', ')}): ${label}. ${meaning}`
  if (!whole) return head
  const code = test.content
    .trimEnd()
    .split('\n')
    .map((line, index) => `${String(index + 1).padStart(3)}  ${line}`)
  return `${head}\n${indented([...code, `$ ${test.argv.join(' ')}`, test.output.trimEnd()].join('\n'))}`
}

function storyInWords(story: ShownStory, spec: string, whole: boolean): string {
  const { id, title, state, heldOut, uncovered } = story
  const named = /\s/.test(id) ? JSON.stringify(id) : id
  const lines = [
    story.failure,
    story.advice,
    ...story.conflicts.flatMap((conflict, index) =>
      conflict.picked
        ? []
        : [
            `Conflict ${index + 1}, in ${conflict.scenario}${conflict.given && `, given ${conflict.given}`}`,
            `  A: ${readingInWords(conflict, 'a')}`,
            `  B: ${readingInWords(conflict, 'b')}`,
            `  specdesk tests ${spec} pick ${named} <A|B> ${index + 1}`,
          ],
    ),
    ...story.tests.map((test) => testInWords(test, whole)),
    heldOut && `Held out: ${plural(heldOut.count, 'test')}, ${heldOut.digest}`,
    uncovered.length > 0 && `Uncovered: ${uncovered.join(', ')}`,
    ...story.untestable.map(({ scenario, why }) => `Untestable: ${scenario}. ${why}`),
    ...story.discarded.map(({ path, reason }) => `Discarded: ${path}. ${reason}`),
    ...story.notes.map(
      (note) => `Remark ${note.id}${note.pending ? ' (pending)' : ''}: ${noteInWords(note)}`,
    ),
    story.task && `A run writes its tests at ${story.task}.`,
  ]
  const head = `${title === id ? id : `${id} ${title}`}: ${STORY_STATE_LABELS[state]}`
  return [head, ...lines.flatMap((line) => (line ? indented(line) : []))].join('\n')
}

/** With `whole`, each test comes with its code and its output. */
export const testsInWords = (stories: ShownStory[], spec: string, whole: boolean): string =>
  stories.length === 0
    ? NO_STORIES
    : [...stories.map((story) => storyInWords(story, spec, whole)), summaryOf(stories)].join('\n\n')
