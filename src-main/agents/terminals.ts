import { Refusal } from '@core/refusal'
import { requireTrust } from '../workspace/trust'
import { perWorkspace, type Workspace } from '../workspace/workspace'
import { Terminal, type TerminalOptions } from './terminal'

class Terminals {
  private readonly byId = new Map<string, Terminal>()

  constructor(private readonly workspace: Workspace) {}

  open(id: string, options: TerminalOptions): Terminal {
    requireTrust(this.workspace)
    const { events } = this.workspace
    const terminal = new Terminal(options, (data, position) =>
      events.emit('terminal.output', { id, data, position }),
    )
    this.byId.set(id, terminal)
    return terminal
  }

  get(id: string): Terminal {
    const terminal = this.byId.get(id)
    if (!terminal) throw new Refusal('not-found', 'That terminal is closed.')
    return terminal
  }

  async close(id: string): Promise<void> {
    await this.byId.get(id)?.dispose()
    if (this.byId.delete(id)) this.workspace.events.emit('terminal.closed', { id })
  }

  async dispose(): Promise<void> {
    await Promise.all([...this.byId.keys()].map((id) => this.close(id)))
  }
}

export const terminalsOf = perWorkspace((workspace) => new Terminals(workspace))
