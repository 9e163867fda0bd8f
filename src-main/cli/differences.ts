import { linesOf } from '@core/documents/lines'
import { pairPassages } from '@core/review/pairing'
import type { Commit, RequirementChange } from '@core/review/requirement-changes'
import type { Revision } from '@core/review/revision'
import { diffWords } from '@core/review/word-diff'
import { table } from './output'

/** In the marks of `git diff --word-diff`. */
const marked = (before: string, after: string) =>
  diffWords(before, after)
    .map(({ kind, text }) => ({ same: text, removed: `[-${text}-]`, added: `{+${text}+}` })[kind])
    .join('')

function changedLines(before: string, after: string): { line: number; text: string }[] {
  const lines = linesOf(after)
  return pairPassages(linesOf(before), lines)
    .map((change) => ({
      line: change.index + 1,
      text: marked(change.before, change.gone ? '' : (lines[change.index] ?? '')),
    }))
    .filter(({ text }) => text.trim() !== '')
}

const numbered = (rows: { line: number; text: string }[]) =>
  table(rows.toSorted((a, b) => a.line - b.line).map(({ line, text }) => ['', String(line), text]))

export function revisionInWords(revision: Revision | null): string {
  if (revision?.state === 'running') return 'The agent is still revising.'
  if (revision?.state !== 'ready') return 'There is no open revision.'
  const files = revision.files.map(({ file, before, after, sections, changedSince }) => {
    const asks = revision.asks.flatMap((ask) =>
      ask.file === file && ask.line ? { line: ask.line, text: `^ asked: ${ask.text}` } : [],
    )
    const flags = sections.flatMap(({ line, outside }) =>
      outside ? { line, text: '^ outside the commented sections' } : [],
    )
    const rows = [...changedLines(before ?? '', after ?? ''), ...asks, ...flags]
    return `${file}${changedSince ? ' (changed again since)' : ''}\n${numbered(rows)}`
  })
  return [...files, 'Next: `specdesk revision keep <spec>`, or `undo`.'].join('\n\n')
}

export const unreviewedInWords = (
  documents: { file: string; before: string | null; after: string }[],
): string =>
  documents
    .map(({ file, before, after }) =>
      before === null ? `${file} is not reviewed yet.` : `${file}\n${numbered(changedLines(before, after))}`,
    )
    .join('\n\n') || 'Nothing has changed since you last reviewed.'

export function historyInWords({
  changes,
  commits,
}: {
  changes: RequirementChange[]
  commits: Commit[]
}): string {
  const rows = changes.map(({ id, kind, formerId, before, after }) => [
    id,
    formerId ? `was ${formerId}` : kind,
    marked(before, after),
  ])
  const log = commits.map(({ hash, date, author, subject }) => [
    hash.slice(0, 8),
    date.slice(0, 10),
    author,
    subject,
  ])
  return `${table(rows) || 'No requirement changed.'}\n\n${table(log) || 'It has no commits yet.'}`
}
