import { listOf, objectOf, textOf, type StoredRecord } from '../record/stored'
import type { Run } from './run'
import type { Usage } from './usage'

/** One run's line under `stepUsage` in the record. */
export interface StepUsage extends Usage {
  step: string
  provider: string
  model: string | null
}

/** A run has one line, so a later figure replaces an earlier one. */
export function withUsage(record: StoredRecord, { id, step, provider, model, usage }: Run): StoredRecord {
  if (!usage) return record
  const others = listOf(record.stepUsage).filter((line) => objectOf(line).run !== id)
  return { ...record, stepUsage: [...others, { run: id, step, provider, model, ...usage }] }
}

const figure = (value: unknown) => (typeof value === 'number' && value >= 0 ? value : null)

export const readUsage = (record: StoredRecord): StepUsage[] =>
  listOf(record.stepUsage)
    .map(objectOf)
    .map((line) => ({
      step: textOf(line.step) ?? '',
      provider: textOf(line.provider) ?? '',
      model: textOf(line.model),
      inputTokens: figure(line.inputTokens) ?? 0,
      outputTokens: figure(line.outputTokens) ?? 0,
      costUsd: figure(line.costUsd),
    }))
