/** What a run used, as its CLI reports it. Input includes what was read from a cache. */
export interface Usage {
  inputTokens: number
  outputTokens: number
  /** Null where the CLI names no price. */
  costUsd: number | null
}

export const addUsage = (sum: Usage | null | undefined, more: Usage): Usage => ({
  inputTokens: (sum?.inputTokens ?? 0) + more.inputTokens,
  outputTokens: (sum?.outputTokens ?? 0) + more.outputTokens,
  costUsd: more.costUsd === null ? (sum?.costUsd ?? null) : (sum?.costUsd ?? 0) + more.costUsd,
})

/** Such as `12K tokens · $0.04`. */
export function usageLabel({ inputTokens, outputTokens, costUsd }: Usage): string {
  const tokens = `${(inputTokens + outputTokens).toLocaleString('en', { notation: 'compact' })} tokens`
  if (!costUsd) return tokens
  return `${tokens} · ${costUsd < 0.01 ? 'under $0.01' : `$${costUsd.toFixed(2)}`}`
}
