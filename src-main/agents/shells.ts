import { randomUUID } from 'node:crypto'
import { parse } from 'node:path'
import type { Shell } from '@core/runs/shell'
import { requireTrust } from '../workspace/trust'
import { perWorkspace, type Workspace } from '../workspace/workspace'
import { shellIn, terminalEnvironment } from './environment'
import { terminalsOf } from './terminals'

/** The plain shells in a workspace's terminals. A shell's terminal closes when it exits. */
class Shells {
  private readonly byId = new Map<string, Shell>()
  readonly dispose: () => void

  constructor(private readonly workspace: Workspace) {
    this.dispose = workspace.events.on('terminal.closed', ({ id }) => this.byId.delete(id))
  }

  list(): Shell[] {
    return [...this.byId.values()]
  }

  async open(folder: string): Promise<Shell> {
    const { workspace } = this
    requireTrust(workspace)
    const env = await terminalEnvironment()
    const program = shellIn(env)
    const shell = { id: randomUUID(), name: parse(program).name, startedAt: Date.now() }
    const terminals = terminalsOf(workspace)
    // Not a login shell: the environment is a login's already, and a profile could take `specdesk` off the PATH.
    const { exited } = terminals.open(shell.id, {
      program,
      args: [],
      env,
      cwd: workspace.files.resolve(folder),
    })
    void exited.then(() => terminals.close(shell.id))
    this.byId.set(shell.id, shell)
    return shell
  }
}

export const shellsOf = perWorkspace((workspace) => new Shells(workspace))
