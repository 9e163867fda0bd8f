const PUBLIC_WORDS = new Set(
  `claude codex gemini copilot qwen opencode wibey antigravity
  speckit companion openspec kiro lean
  specify plan tasks implement clarify checklist analyze converge refine
  done interrupted needs-you handed-off completed archived`.split(/\s+/),
)

/** One count as an OTLP/JSON request. A word that is not Specdesk's own, such as a custom name, is sent as "other". */
export function countRequest(name: string, attributes: Record<string, string>, now: number): object {
  const pairs = (values: [string, string][]) =>
    values.map(([key, stringValue]) => ({ key, value: { stringValue } }))
  const time = `${now}000000`
  const point = {
    asInt: '1',
    startTimeUnixNano: time,
    timeUnixNano: time,
    attributes: pairs(
      Object.entries(attributes).map(([key, word]) => [key, PUBLIC_WORDS.has(word) ? word : 'other']),
    ),
  }
  const DELTA = 1
  const metric = {
    name: `specdesk.${name}`,
    sum: { aggregationTemporality: DELTA, isMonotonic: true, dataPoints: [point] },
  }
  return {
    resourceMetrics: [
      {
        resource: { attributes: pairs([['service.name', 'specdesk']]) },
        scopeMetrics: [{ metrics: [metric] }],
      },
    ],
  }
}
