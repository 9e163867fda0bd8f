import { STATUS_LABELS } from '@core/record/status'
import { blocksOf } from './lines'

/** What a page's header already says of its document. */
export interface HeaderFacts {
  title: string
  branch?: string
  date?: string
}

/** Templates write "Draft" and nobody updates it. Any status that the header could not give stays in the body. */
const USUAL_STATUS = new RegExp(
  `^(?:${Object.values(STATUS_LABELS).join('|')}|Draft|Rascunho|Borrador|草稿|草案|ドラフト|下書き)$`,
  'i',
)
const PREAMBLE_BLOCKS = 8

/** Hides the title and the labelled lines under it that the header repeats. */
export function foldRepeats(article: HTMLElement, header: HeaderFacts): void {
  const blocks = blocksOf(article).slice(0, PREAMBLE_BLOCKS)
  let opened = false
  for (const block of blocks) {
    const first = block.firstElementChild
    if (!(first instanceof HTMLElement)) continue
    const fields = [...first.querySelectorAll<HTMLElement>(':scope > [data-field]')]
    for (const field of fields) {
      const { field: kind, value = '' } = field.dataset
      field.hidden =
        kind === 'status' ? USUAL_STATUS.test(value) : value === header[kind as 'branch' | 'date']
    }
    if (first.tagName === 'H1')
      first.hidden = blocks.length > 1 && repeatsTitle(first.textContent, header.title)
    else if (fields.length > 0)
      first.hidden = [...first.childNodes].every((node) => node instanceof HTMLElement && node.hidden)
    block.classList.toggle('opening', !opened)
    opened ||= !first.hidden
  }
}

/** The title alone, or behind a label such as "Implementation Plan:". */
const repeatsTitle = (heading: string, title: string): boolean =>
  [heading, heading.replace(/^[^:：]{1,40}[:：]/, '')].some(
    (words) => words.trim().toLowerCase() === title.toLowerCase(),
  )
