import * as z from 'zod'
import type { Workspace } from '../workspace/workspace'
import { stateStore } from '../workspace/private-state'

const storeOf = stateStore('reviewed', z.object({ text: z.string().nullable().default(null) }))

/** A document as it was when the person last reviewed it, or null when they never did. */
export const reviewedText = (workspace: Workspace, path: string): string | null =>
  storeOf(workspace, path).read().text

export function setReviewedText(workspace: Workspace, path: string, text: string): void {
  storeOf(workspace, path).update(() => ({ text }))
}
