import type { Dialect } from './capability'
import type { Fault, Operation } from './delta'
import { looseName, quoted, repeated, type LivingRequirement } from './living-spec'

const CONDITION = /\b(WHEN|GIVEN)\b|^\s*[-*+]\s+\W*(when|given)\b|\*\*(when|given)\b/im
const OUTCOME = /\bthen\b/i

/** Scenarios with nothing in them, or with one English half. One in another language is taken as it is. */
export const halfScenarios = ({ scenarios }: LivingRequirement): Fault[] =>
  scenarios
    .filter(({ body }) => body === '' || CONDITION.test(body) !== OUTCOME.test(body))
    .map(({ name, line }) => ({
      code: 'scenario-missing-half',
      line,
      message: `The scenario ${quoted([name])} needs both a WHEN and a THEN.`,
    }))

/** What is wrong with a delta whatever it is folded into. */
export function faultsWithin(operations: Operation[], dialect: Dialect): Fault[] {
  const stated = operations.filter(({ verb }) => verb === 'added' || verb === 'modified')
  const shapeFaults = stated.flatMap(dialect === 'openspec' ? missingParts : halfScenarios)
  return [...shapeFaults, ...contradictions(operations)]
}

function missingParts({ name, line, text, scenarios }: Operation): Fault[] {
  const fault = (code: string, part: string) => [{ code, line, message: `${quoted([name])} has no ${part}.` }]
  if (!scenarios.some(({ body }) => body !== ''))
    return fault('requirement-without-scenario', '`####` scenario')
  const statement = text.split('\n').slice(1, (scenarios[0]?.line ?? line) - line)
  return statement.join('').trim() === '' ? fault('malformed-delta', 'text before its scenarios') : []
}

function contradictions(operations: Operation[]): Fault[] {
  const namesOf = (verb: string) => operations.filter((one) => one.verb === verb).map(({ name }) => name)
  const [added, modified, removed, renamed] = ['added', 'modified', 'removed', 'renamed'].map(namesOf) as [
    string[],
    string[],
    string[],
    string[],
  ]
  const newNames = operations.flatMap(({ to }) => to ?? [])
  const looselyRemoved = new Set(removed.map(looseName))
  const names = new Set([
    ...repeated([...added, ...modified, ...removed]),
    ...repeated([...renamed, ...modified]),
    ...repeated([...newNames, ...added]),
    ...[...renamed, ...newNames].filter((name) => looselyRemoved.has(looseName(name))),
  ])
  return [...names].map((name) => ({
    code: 'duplicate-requirement',
    line: operations.findLast((one) => one.name === name || one.to === name)?.line ?? 1,
    message: `The delta says two things about ${quoted([name])}. Keep one; after a rename, modify it by its new name.`,
  }))
}
