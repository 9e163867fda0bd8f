import { Refusal } from '@core/refusal'

export const isAgent = (): boolean => Boolean(process.env.SPECDESK_SPEC || process.env.SPECDESK_STEP)

/** Keeps a keen agent from deciding what only a person may. It is no defence against a hostile one. */
export function requirePerson(action: string): void {
  if (!isAgent()) return
  throw new Refusal('not-allowed', `Only a person can ${action}, and this is an agent's terminal.`)
}
