import type { FoldReport } from '@core/living/reports'

export function foldInWords({ capabilities, archive, blocked, written }: FoldReport): string {
  const outcomes = {
    refused: 'refused',
    unchanged: 'up to date',
    changed: written ? 'folded' : 'would change',
  }
  const lines = capabilities.flatMap(({ name, source, state, changes, faults, overlaps }) => [
    `${name}: ${outcomes[state]}`,
    ...(state === 'changed' ? changes : []).map((change) => `  ${change.verb} ${change.name}`),
    ...faults.map(({ line, message }) => `  ${source}:${line} ${message}`),
    ...overlaps.map(({ requirement, spec }) => `  ${spec} also changes ${requirement}`),
  ])
  const filing = blocked
    ? `Nothing is written. ${blocked}`
    : archive && `${written ? 'Archived' : 'Would be archived'} as ${archive}.`
  return [...lines, filing].filter(Boolean).join('\n') || 'This spec has no deltas to fold.'
}
