import { realpathSync, statSync } from 'node:fs'
import { basename } from 'node:path'
import type { WorkspaceEvents } from '@core/events'
import { Refusal } from '@core/refusal'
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
}

/** An open folder. It owns everything that was started for it. */
export class Workspace {
  readonly root: string
  readonly name: string
  readonly files: WorkspaceFiles
  readonly events = new Emitter<WorkspaceEvents>()
  private readonly resources: Resource[] = []

  constructor(
    folder: string,
    readonly options: WorkspaceOptions = {},
  ) {
    if (!unlessMissing(() => statSync(folder))?.isDirectory()) {
      throw new Refusal('not-found', `There is no folder at ${folder}.`)
    }
    this.root = realpathSync.native(folder)
    this.name = basename(this.root) || this.root
    this.files = new WorkspaceFiles(this.root)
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
    const service = services.get(workspace) ?? workspace.own(create(workspace))
    services.set(workspace, service)
    return service
  }
}
