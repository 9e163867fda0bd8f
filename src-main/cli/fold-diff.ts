import { diffArrays } from 'diff'
import type { FoldReport } from '@core/living/reports'

export function diffOf({ capabilities }: FoldReport): string {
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
