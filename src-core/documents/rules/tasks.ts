import type { MarkdownIt, StateCore, Token } from 'markdown-it'
import type { Task } from '../document'
import { collapseSpace } from '../lines'
import { detailsOf } from '../task-details'
import { TASK_ID } from '../vocabulary'
import { closeOf, lastLineBefore, sectionsOf, sourceBetween } from './sections'
import { factsOf, firstLineOf } from './tokens'

/** A box, then Kiro's star for "optional". A bracket that opens a link is no box. */
const BOX = /^\[([ xX✓~-])\](?![([])(\\?\*(?!\*))?\s*/
const ID = new RegExp(`^\\**(${TASK_ID}|[A-Z]+-?\\d+(?:\\.\\d+)*|\\d+(?:\\.\\d+)+|\\d+(?=\\.))(?!\\w)`)
const WAVE = /^(?:\*\*)?(?:Wave|Onda|Ola|Vague|Welle|波次|ウェーブ)\s*\d/i
const JOIN = /^\*\*\s*[⟶→]/

/** A task is any list item that opens with a box, at any depth. */
export function tasks(md: MarkdownIt): void {
  md.core.ruler.before('inline', 'tasks', findTasks)

  md.renderer.rules.list_item_open = (tokens, index, options, _env, renderer) => {
    const open = renderer.renderToken(tokens, index, options)
    const task = tokens[index]?.meta?.task as Task | undefined
    if (!task) return open
    const label = task.id ? `${task.id} done` : 'Done'
    return `${open}<input type="checkbox" aria-label="${label}"${task.done ? ' checked' : ''}>`
  }
}

function findTasks(state: StateCore): void {
  const { tokens } = state
  const headings = new Map(sectionsOf(state).map((section) => [section.heading, section]))
  let phase: { text: string; level: number } | undefined
  let wave: number | null = null
  let waveIsEmpty = true

  for (const [index, token] of tokens.entries()) {
    const section = headings.get(token)
    if (section || (token.type === 'paragraph_open' && token.level === 0)) {
      const words = tokens[index + 1]?.content ?? ''
      const kind = WAVE.test(words) ? 'wave' : JOIN.test(words) ? 'join' : null
      if (section && section.level > 1 && section.level <= (phase?.level ?? 6)) {
        phase = section
        wave = null
        waveIsEmpty = true
      }
      if (!kind) continue
      if (!section) token.attrJoin('class', kind)
      // A join and the wave line after it start one wave between them.
      wave = waveIsEmpty ? (wave ?? 1) : (wave ?? 1) + 1
      waveIsEmpty = true
    } else if (opensTask(tokens, index)) {
      factsOf(state).tasks.push(takeTask(tokens, index, phase?.text ?? null, wave))
      waveIsEmpty = false
    }
  }
}

const opensTask = (tokens: Token[], index: number): boolean =>
  tokens[index]?.type === 'list_item_open' &&
  tokens[index + 1]?.type === 'paragraph_open' &&
  BOX.test(tokens[index + 2]?.content ?? '')

/** Reads the task at `index`, and takes its box out of its text, since a real one is drawn. */
function takeTask(tokens: Token[], index: number, phase: string | null, wave: number | null): Task {
  const [item, inline] = [tokens[index], tokens[index + 2]] as [Token, Token]
  const [box = '', mark = '', star] = BOX.exec(inline.content) ?? []
  inline.content = inline.content.slice(box.length)
  const close = closeOf(tokens, index)
  let end = index + 3
  while (end < close && !opensTask(tokens, end)) end++

  const task: Task = {
    id: ID.exec(inline.content)?.[1] ?? null,
    text: collapseSpace(inline.content),
    done: 'xX✓'.includes(mark),
    optional: star !== undefined,
    line: firstLineOf(inline),
    endLine: lastLineBefore(tokens, end),
    phase,
    wave,
    ...detailsOf(inline.content, sourceBetween(tokens, index, end), phase),
  }
  item.meta = inline.meta = { task }
  item.attrJoin('class', task.done ? 'task done' : 'task')
  if (task.optional) item.attrJoin('class', 'optional')
  if ('~-'.includes(mark)) item.attrSet('data-mark', mark)
  return task
}
