import { diffArrays } from 'diff'
import { Refusal } from '../refusal'
import type { Task } from './document'
import { bomOf, lineEndingOf, linesOf, withoutBom } from './lines'
import { readFacts } from './parser'

/** Past this many changed lines, the comparison would be slow, and the file's first ending serves for all. */
const COMPARED_EDITS = 1000

/** A text's lines, each with its own ending. */
const wholeLinesOf = (text: string) => text.split(/(?<=\n|\r(?!\n))/)

/** Ticks or clears one box and changes no other byte. The task is known by its words, since it may have moved. */
export function withTaskTicked(text: string, seen: { line: number; text: string }, done: boolean): string {
  const alike = readFacts(text).tasks.filter((task) => task.text === seen.text)
  const task = alike.length === 1 ? alike[0] : alike.find(({ line }) => line === seen.line)
  if (!task)
    throw new Refusal('conflict', 'That task has just changed in the file. Look at it again, then tick it.')
  return withBoxes(text, [task], done)
}

/** The text with these tasks' boxes ticked or cleared, and every other byte as it was. */
export function withBoxes(text: string, tasks: Task[], done: boolean): string {
  const lines = wholeLinesOf(text)
  for (const { line } of tasks.filter((task) => task.done !== done))
    lines[line - 1] = lines[line - 1]?.replace(/\[.\]/, done ? '[x]' : '[ ]') ?? ''
  return lines.join('')
}

/** An editor's text in the form of the file that it came from: its BOM, and each kept line's own ending. */
export function inFormOf(original: string, edited: string): string {
  const body = withoutBom(original)
  const usualEnding = lineEndingOf(body)
  const oldEndings = body.match(/\r\n?|\n/g) ?? []
  const lines = linesOf(edited)
  const endings = lines.map(() => usualEnding)

  if (oldEndings.some((ending) => ending !== usualEnding)) {
    let [oldAt, newAt] = [0, 0]
    for (const { added, removed, count } of diffArrays(linesOf(body), lines, {
      maxEditLength: COMPARED_EDITS,
    }) ?? []) {
      if (!added && !removed)
        for (let kept = 0; kept < count; kept++)
          endings[newAt + kept] = oldEndings[oldAt + kept] ?? usualEnding
      if (!added) oldAt += count
      if (!removed) newAt += count
    }
  }
  return (
    bomOf(original) +
    lines.map((line, index) => line + (index < lines.length - 1 ? endings[index] : '')).join('')
  )
}
