import type { Task } from './document'
import { REQUIREMENT_ID, REQUIREMENT_WORD, STORY_WORD } from './vocabulary'

const STORY_TAG = /\[US-?(\d+[a-z]?)\b/
const STORY_IN_PHASE = new RegExp(`(?<![a-z])(?:${STORY_WORD})[\\s-]?(\\d+)`, 'i')
const CITED_ID = new RegExp(`\\b(?:${REQUIREMENT_ID})\\b`, 'g')
/** Kiro's closing line: `_Requirements: 1.2, 3.1_`. */
export const CITED_NUMBERS = new RegExp(`^[_*]*(?:${REQUIREMENT_WORD})s?\\**\\s*[:：](.+)`, 'im')
const PATH_LIKE = /[\p{L}\p{N}_.@~$/[\]-]+/gu
const ENDS_IN_EXTENSION = /[^./]\.[a-z][a-z\d]{0,9}$|\/\.[a-z]+$/i

/** What a task's words say of it. `details` is its line with the plain bullets below it. */
export function detailsOf(
  line: string,
  details: string,
  phase: string | null,
): Pick<Task, 'parallel' | 'story' | 'files' | 'cites'> {
  const story = (STORY_TAG.exec(line) ?? STORY_IN_PHASE.exec(phase ?? ''))?.[1]
  const numbers = CITED_NUMBERS.exec(details)?.[1]?.match(/(?<![\w-])\d+(?:\.\d+)*/g) ?? []
  return {
    parallel: line.includes('[P]'),
    story: story ? `US${story}` : null,
    files: filesIn(details),
    cites: [...new Set([...(details.match(CITED_ID) ?? []), ...numbers])],
  }
}

const KNOWN_EXTENSION =
  /\.(?:[cm]?[jt]sx?|vue|json|ya?ml|toml|md|py|rs|go|java|kt|swift|rb|php|cs|cpp|c|h|s?css|html|sql|sh|tf|xml|txt)$/

/** A name with no folder counts only in backticks or after `·`, since "Node.js" is no file. */
function filesIn(text: string): string[] {
  const files = new Set<string>()
  for (const { 0: found, index } of text.matchAll(PATH_LIKE)) {
    if (!found.includes('.') || found.startsWith('//') || found.length > 300) continue
    const path = found.replace(/^\[(?![^/]*\])|^\.\/|[.\]]+$/g, '')
    const isSetApart = /`$|· $/.test(text.slice(Math.max(0, index - 2), index))
    if (path.includes('/') ? ENDS_IN_EXTENSION.test(path) : isSetApart && KNOWN_EXTENSION.test(path))
      files.add(path)
  }
  return [...files]
}
