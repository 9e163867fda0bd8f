import type { Comment } from './comments'

/** Whether an agent should hear of a comment. */
export const isSendable = ({ status, outdated, kept }: Comment): boolean =>
  status === 'pending' && (!outdated || kept)
