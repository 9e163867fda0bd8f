import type { Comment } from '@core/review/comments'

/** The one word that says where a comment stands. */
export function stateOf({ status, resolvedBy, outdated, kept }: Comment, isSent: boolean): string {
  if (status === 'applied') return resolvedBy ? 'Resolved' : 'Applied'
  if (isSent) return 'Sent'
  if (!outdated) return 'Pending'
  return kept ? 'Outdated, kept' : 'Outdated'
}
