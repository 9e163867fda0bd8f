// An OpenCode plugin, which passes the events that tell its state on to the run that started it.
import { appendFileSync } from 'node:fs'

const STATE_EVENTS = /^(?:session\.(?:status|idle|error)$|permission\.|question\.)/

export const Specdesk = async () => ({
  event({ event: { type, properties } }) {
    if (!STATE_EVENTS.test(type) && properties?.part?.type !== 'step-finish') return
    const line = JSON.stringify({ name: 'opencode', payload: { ...properties, type } })
    appendFileSync(process.env.SPECDESK_HOOK_LOG, `${line}\n`)
  },
})
