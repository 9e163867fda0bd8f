import { realpathSync, statSync } from 'node:fs'
import { basename } from 'node:path'
import type { WorkspaceEvents } from '@core/events'
import { Refusal } from '@core/refusal'
import type { Run } from '@core/runs/run'
import { Emitter } from '../system/emitter'
import { unlessMissing } from '../system/errors'
import { WorkspaceFiles } from './files'

interface Resource {
  dispose(): void | Promise<void>
}

export interface WorkspaceOptions {
  /** Trusted while it is open, whatever is stored, with the commands that it names at the start. */
  trusted?: boolean
  /** It is a worktree of this open folder, and has that one's trust. */
  checkoutOf?: Workspace
  /** A window shows it, so agents get terminals. */
  hasWindow?: boolean
  /** It is a second thread's view of an open folder. The services, and so the runs, are the first thread's. */
  runsElsewhere?: () => Run[]
}

/** An open folder. It owns everything that was started for it. */
export class Workspace {
  readonly root: string
  readonly name: string
  readonly files: WorkspaceFiles
  readonly events = new Emitter<WorkspaceEvents>()
  /** Why its changes are not being watched, for as long as that lasts. */
  watchProblem: string | undefined
  private readonly resources: Resource[] = []

  /** @param folder Its path, or the files of one that was opened before and may be gone by now. */
  constructor(
    folder: string | WorkspaceFiles,
    readonly options: WorkspaceOptions = {},
  ) {
    if (typeof folder === 'string' && !unlessMissing(() => statSync(folder))?.isDirectory()) {
      throw new Refusal('not-found', `There is no folder at ${folder}.`)
    }
    this.files = typeof folder === 'string' ? new WorkspaceFiles(realpathSync.native(folder)) : folder
    this.root = this.files.root
    this.name = basename(this.root) || this.root
  }

  own<T extends Resource>(resource: T): T {
    this.resources.push(resource)
    return resource
  }

  /** Newest first, and one that fails does not keep the rest alive. */
  async dispose(): Promise<void> {
    for (const resource of this.resources.splice(0).reverse()) {
      try {
        await resource.dispose()
      } catch (error) {
        console.error(error)
      }
    }
    this.events.clear()
  }
}

/** A service that each workspace has one of, made on first use and disposed with the workspace. */
export function perWorkspace<T extends Resource>(
  create: (workspace: Workspace) => T,
): (workspace: Workspace) => T {
  const services = new WeakMap<Workspace, T>()
  return (workspace) => {
    if (workspace.options.runsElsewhere)
      throw new Error('An operation that uses a service cannot be movable.')
    const service = services.get(workspace) ?? workspace.own(create(workspace))
    services.set(workspace, service)
    return service
  }
}
