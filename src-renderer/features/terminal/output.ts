import type { Terminal } from '@xterm/xterm'
import { onScopeDispose } from 'vue'
import { api, onEvent } from '@renderer/app/api'

/** How often drawing is reported, in characters. It is less than the backlog at which a paused program goes on. */
const REPORT_EVERY = 5000
const FULL_RESET = '\x1bc'

/** Keeps a screen in step with a terminal, from the time that the returned function is called. */
export function followOutput(id: string, screen: Terminal): () => Promise<void> {
  /** Output up to this position is in the replay already. */
  let replayed = Infinity
  let reported = 0
  let active = true

  async function replay() {
    replayed = Infinity
    const { data, position, columns, rows } = await api.terminals.replay({ id })
    if (!active) return
    replayed = reported = position
    screen.resize(columns, rows)
    await new Promise<void>((drawn) => screen.write(FULL_RESET + data, drawn))
  }

  async function report(position: number) {
    if (position - reported < REPORT_EVERY) return
    reported = position
    const since = replayed
    const { missed } = await api.terminals.acknowledge({ id, position })
    if (missed && active && since === replayed && since !== Infinity) await replay()
  }

  onEvent('terminal.output', (output) => {
    if (output.id === id && output.position > replayed)
      screen.write(output.data, () => void report(output.position))
  })
  onScopeDispose(() => (active = false))
  return replay
}
