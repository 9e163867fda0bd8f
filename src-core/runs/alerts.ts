import { nameOf } from '../paths'
import { numberOf } from '../specs/naming'
import type { Run, RunState } from './run'
import { usageLabel } from './usage'

const OUTCOMES: Partial<Record<RunState, string>> = {
  done: 'is done',
  'needs-you': 'needs you',
  interrupted: 'was interrupted',
}

/** Such as `041 Implement`. */
export const runTitle = ({ spec, label }: Run): string =>
  spec ? `${numberOf(nameOf(spec)) ?? nameOf(spec)} ${label}` : label

/** What a notification says of a run, or null while there is nothing to tell. */
export function alertFor(run: Run): { title: string; body: string } | null {
  const outcome = OUTCOMES[run.state]
  if (!outcome) return null
  const facts = [run.spec && nameOf(run.spec), run.provider, run.usage && usageLabel(run.usage)]
  // Some desktops read the body as markup, and the reason may quote an agent.
  const body = (run.reason ?? facts.filter(Boolean).join(' · ')).replaceAll('<', '‹').replaceAll('>', '›')
  return { title: `${runTitle(run)} ${outcome}`, body }
}
