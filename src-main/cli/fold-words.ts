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

export async function diffOf({ capabilities }: FoldReport): Promise<string> {
  const { diffArrays } = await import('diff')
  const linesOf = (text: string) => (text ? text.split('\n') : [])
  return capabilities
    .flatMap(({ state, changes }) => (state === 'changed' ? changes : []))
    .map(({ before, after }) =>
      diffArrays(linesOf(before), linesOf(after))
        .flatMap(({ added, removed, value }) =>
          value.map((line) => `${added ? '+' : removed ? '-' : ' '} ${line}`),
        )
        .join('\n'),
    )
    .join('\n\n')
}
