import { nameOf } from '../paths'
import { pipelineTitle, type Pipeline } from '../pipelines/pipeline'
import { printable } from '../printable'
import { numberOf } from '../specs/naming'
import type { Run, RunState } from './run'
import { usageLabel } from './usage'

const OUTCOMES: Partial<Record<RunState, string>> = {
  done: 'is done',
  'needs-you': 'needs you',
  interrupted: 'was interrupted',
}

/** Such as `041 Implement`. */
export const runTitle = ({ spec, label }: Pick<Run, 'spec' | 'label'>): string =>
  spec ? `${numberOf(nameOf(spec)) ?? nameOf(spec)} ${label}` : label

/** Some desktops read a notification as markup, and a reason may quote an agent. */
const plain = (text: string) => printable(text).replaceAll('<', '‹').replaceAll('>', '›')

/** What a notification says of a run, or null while there is nothing to tell. */
export function alertFor(run: Run): { title: string; body: string } | null {
  const outcome = OUTCOMES[run.state]
  if (!outcome) return null
  const facts = [run.spec && nameOf(run.spec), run.provider, run.usage && usageLabel(run.usage)]
  const body = plain(run.reason ?? facts.filter(Boolean).join(' · '))
  return { title: plain(`${runTitle(run)} ${outcome}`), body }
}

/** For a stop that no agent's run tells of: at a gate, a checkpoint or a check. */
export function pipelineAlertFor(pipeline: Pipeline): { title: string; body: string } | null {
  const { spec, state, reason, run } = pipeline
  if (state !== 'needs-you' || !reason || reason === run?.reason) return null
  return {
    title: plain(`${runTitle({ spec, label: pipelineTitle(pipeline) })} needs you`),
    body: plain(reason),
  }
}
