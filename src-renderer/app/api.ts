import { onScopeDispose } from 'vue'
import type { WindowEvents } from '@core/events'
import { valueOf, type Outcome } from '@core/refusal'
import type { Api, Bridge } from '@preload/bridge'
import { firstFrame } from './first-frame'

export const bridge = (window as unknown as { specdesk: Bridge }).specdesk

const outcomeIn = (answer: Outcome<unknown> | string) =>
  typeof answer === 'string' ? (JSON.parse(answer) as Outcome<unknown>) : answer

type Call = (area: string, name: string, input: unknown) => Promise<unknown>

const callNow: Call = async (area, name, input) => valueOf(outcomeIn(await bridge.call(area, name, input)))

const membersOf = (member: (name: string) => unknown) =>
  new Proxy({}, { get: (_target, name: string) => member(name) })

const operationsThrough = (call: Call) =>
  membersOf((area) => membersOf((name) => (input: unknown) => call(area, name, input))) as Api

/** The operations, as `api.area.name(input)`. Input must be plain data, and a refusal is thrown. */
export const api = operationsThrough(async (...call) => {
  if (firstFrame()) await firstFrame()
  return callNow(...call)
})

/** For reading what a first frame shows. All other calls wait until that frame is drawn. */
export const urgently = operationsThrough(callNow)

/** Listens for as long as the calling component or store lives. */
export function onEvent<Name extends keyof WindowEvents>(
  name: Name,
  listener: (payload: WindowEvents[Name]) => void,
): void {
  onScopeDispose(bridge.on(name, listener))
}
