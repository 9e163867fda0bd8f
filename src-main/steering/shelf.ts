import { realpathSync } from 'node:fs'
import { homedir } from 'node:os'
import { joinPath, nameOf, parentOf } from '@core/paths'
import type { SteeringFile, SteeringNode } from '@core/steering/tree'
import { orElse } from '../system/errors'
import { WorkspaceFiles } from '../workspace/files'

const DEPTH_LIMIT = 4

export const homeFiles = (): WorkspaceFiles =>
  new WorkspaceFiles(orElse(() => realpathSync.native(homedir()), homedir()))

/** A folder that steering files are looked for in: a project, or the user's home. Paths are relative to it. */
export class Shelf {
  constructor(
    readonly files: WorkspaceFiles,
    private readonly scope: SteeringFile['scope'],
    private readonly base = '',
  ) {}

  leaf(path: string, icon: string, more?: Partial<SteeringNode>): SteeringNode {
    return {
      label: nameOf(path),
      icon,
      file: { scope: this.scope, path: joinPath(this.base, path) },
      ...more,
    }
  }

  has(path: string): boolean {
    return this.statOf(path)?.isFile() ?? false
  }

  /** Null for what is missing or cannot be read. */
  read(path: string): string | null {
    return orElse(() => this.files.readText(joinPath(this.base, path)), null)
  }

  namesIn(folder: string): string[] {
    return orElse(() => this.files.list(joinPath(this.base, folder)), [])
      .map(({ name }) => name)
      .filter((name) => !name.startsWith('.') && name !== 'node_modules')
      .sort()
  }

  /** The files that these paths name. One that ends in `*.md` names all such files in and below its folder. */
  find(patterns: string[] = []): string[] {
    return patterns.flatMap((pattern) => {
      const [, ending] = nameOf(pattern).split('*')
      if (ending === undefined) return this.has(pattern) ? pattern : []
      return this.filesBelow(parentOf(pattern), DEPTH_LIMIT).filter((path) =>
        path.toLowerCase().endsWith(ending),
      )
    })
  }

  private filesBelow(folder: string, depth: number): string[] {
    return this.namesIn(folder).flatMap((name) => {
      const path = joinPath(folder, name)
      const stats = this.statOf(path)
      if (stats?.isDirectory()) return depth > 1 ? this.filesBelow(path, depth - 1) : []
      return stats?.isFile() ? path : []
    })
  }

  private statOf(path: string) {
    return orElse(() => this.files.stat(joinPath(this.base, path)), null)
  }
}
