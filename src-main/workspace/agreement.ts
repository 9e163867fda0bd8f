import * as z from 'zod'
import { Refusal } from '@core/refusal'

/** What a person was shown and said yes to. */
export const agreedItems = z.array(z.string()).default([])

/** Refuses unless the person has seen every item, so that one which came up since they looked is asked about too. */
export function requireAgreement(items: string[], agreed: string[], consequence: string): void {
  const seen = new Set(agreed)
  const unseen = items.filter((item) => !seen.has(item))
  if (unseen.length > 0)
    throw new Refusal('needs-person', `Nothing was done. ${consequence}: ${unseen.join(', ')}.`)
}
