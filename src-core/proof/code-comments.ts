import * as z from 'zod'
import { listOf, objectOf, storedList, type StoredRecord } from '../record/stored'
import type { DiffLine } from './changes'

const KEY = 'codeComments'

const schema = z.object({
  id: z.string(),
  file: z.string(),
  line: z.int(),
  /** The line was taken out, and `line` is where it stood. */
  removed: z.boolean().default(false),
  quote: z.string(),
  comment: z.string(),
  status: z.enum(['pending', 'sent']).catch('pending'),
  author: z.string().optional(),
  createdAt: z.string().optional(),
})

/** A comment on a line of a spec's diff. */
export type CodeComment = z.output<typeof schema>

export const readCodeComments = (record: StoredRecord): CodeComment[] =>
  listOf(record[KEY]).flatMap((item) => schema.safeParse(item).data ?? [])

export const addCodeComment = (record: StoredRecord, comment: CodeComment): StoredRecord => ({
  ...record,
  [KEY]: [...storedList(record, KEY), comment],
})

/** With null, they are removed. */
export const changeCodeComments = (
  record: StoredRecord,
  ids: string[],
  keys: Partial<CodeComment> | null,
): StoredRecord => ({
  ...record,
  [KEY]: storedList(record, KEY).flatMap((item) => {
    if (!ids.includes(String(objectOf(item).id))) return [item]
    return keys ? [{ ...objectOf(item), ...keys }] : []
  }),
})

/** The row that still has the comment's words, or null. It is never put on other words, or on one of several twins. */
export function rowOf(
  { line, removed, quote }: Pick<CodeComment, 'line' | 'removed' | 'quote'>,
  rows: DiffLine[],
): DiffLine | null {
  const same = rows.filter(
    ({ kind, text }) => kind !== 'gap' && (kind === 'removed') === removed && text === quote,
  )
  return same.find((row) => row.line === line) ?? (same.length === 1 ? (same[0] ?? null) : null)
}
