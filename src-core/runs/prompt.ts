import { collapseSpace } from '../documents/lines'
import type { Comment } from '../review/comments'

/** Fills `{{name}}` in one pass, so a value that holds such a mark stays as it is. */
export const fillPrompt = (template: string, values: Record<string, string>): string =>
  template.replace(/\{\{(\w+)\}\}/g, (mark, name: string) => values[name] ?? mark).trim()

/** The reviewer's pending comments as a paragraph of a prompt, or '' when there are none. */
export function reviewNotes(comments: Comment[]): string {
  const notes = comments
    .filter(({ status, outdated }) => status === 'pending' && !outdated)
    .map(({ file, line, quote, text }) => `- ${file}, line ${line} ("${collapseSpace(quote)}"): ${text}`)
  return notes.length === 0
    ? ''
    : ['A reviewer left these comments. Take them into account:', ...notes].join('\n')
}
