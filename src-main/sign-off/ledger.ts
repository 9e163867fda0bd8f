import * as z from 'zod'
import { withDecisions, withKeys } from '@core/review/sign-off'
import { decisionSchema, parseReview, serializeReview } from '@core/review/sign-off-file'
import type { Workspace } from '../workspace/workspace'
import { stateStore } from '../workspace/private-state'

// What Specdesk itself wrote to a review.json, in any of its processes. Whatever else changed it was not a person's decision.

const KEPT_MS = 7 * 24 * 60 * 60 * 1000

const writeSchema = z.union([
  z.object({
    changes: z.array(z.tuple([z.string(), decisionSchema.nullable()])),
    keys: z.record(z.string(), z.looseObject({})).optional(),
  }),
  /** The undoing of a turn that began at `since`. What it `displaced` is kept, so that nothing is lost. */
  z.object({ restored: z.string().nullable(), displaced: z.string().nullable(), since: z.number() }),
])

const schema = z.object({ writes: z.array(z.object({ at: z.number(), write: writeSchema })).default([]) })

const ledgerOf = stateStore('sign-off', schema)

/** Call it under the file's lock, after the write. */
export function noteInLedger(workspace: Workspace, path: string, write: z.infer<typeof writeSchema>): void {
  const now = Date.now()
  ledgerOf(workspace, path).update(({ writes }) => ({
    writes: [...writes.filter(({ at }) => now - at < KEPT_MS), { at: now, write }],
  }))
}

/** What the file would hold if only Specdesk had written it since it held `text`. */
export function rightfulText(
  workspace: Workspace,
  path: string,
  text: string | null,
  since: number,
): string | null {
  for (const { at, write } of ledgerOf(workspace, path).read().writes) {
    if (at < since) continue
    if ('changes' in write)
      text = serializeReview(
        withKeys(withDecisions(parseReview(text, path), write.changes), write.keys),
        text,
      )
    // An earlier turn knows better: this one's copy may already hold what that one's agent wrote.
    else if (write.since < since) text = write.restored
  }
  return text
}
