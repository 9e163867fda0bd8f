import { onScopeDispose } from 'vue'
import type { WindowEvents } from '@core/events'
import { valueOf, type Outcome } from '@core/refusal'
import type { Api, Bridge } from '@preload/bridge'
import { firstFrame } from './first-frame'

export const bridge = (window as unknown as { specdesk: Bridge }).specdesk

const outcomeIn = (answer: Outcome<unknown> | string) =>
  typeof answer === 'string' ? (JSON.parse(answer) as Outcome<unknown>) : answer

const areaOf = (area: string) =>
  new Proxy(
    {},
    {
      get: (_target, name: string) => async (input: unknown) => {
        if (firstFrame()) await firstFrame()
        return valueOf(outcomeIn(await bridge.call(area, name, input)))
      },
    },
  )

/** The operations, as `api.area.name(input)`. Input must be plain data, and a refusal is thrown. */
export const api = new Proxy({}, { get: (_target, area: string) => areaOf(area) }) as Api

/** Listens for as long as the calling component or store lives. */
export function onEvent<Name extends keyof WindowEvents>(
  name: Name,
  listener: (payload: WindowEvents[Name]) => void,
): void {
  onScopeDispose(bridge.on(name, listener))
}
