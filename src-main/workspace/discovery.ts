import type { Dirent } from 'node:fs'
import picomatch from 'picomatch'
import { isMarkdown, isWithin, joinPath, nameOf, parentOf, resolveLink, touches } from '@core/paths'
import {
  formatOf,
  hasOwnDocuments,
  holdsTests,
  isArchive,
  isInTestSuite,
  isPlainlySpec,
} from '@core/specs/recognition'
import type { SpecLocation } from '@core/specs/spec'
import { FORMATS, SPEC_KIT, type Format } from '@core/workflows/formats'
import { worktreeFolder } from '@core/worktrees/worktree'
import { orElse } from '../system/errors'
import { worktreesIn } from '../worktrees/registry'
import { referencesIn } from '../workflows/catalogue'
import { COMPANION_EXTENSION } from '../workflows/followed'
import type { WorkspaceFiles } from './files'
import { walkFolders } from './folder-walk'
import { readSettings } from './settings'
import { openForListing } from './spec-folders'
import { Workspace } from './workspace'

/** How far below the open folder a project is looked for. */
const PROJECT_DEPTH = 8
/** How deeply folders of specs may nest, as in `specs/archive/2026/`. */
const CONTAINER_DEPTH = 3
/** People keep these out of git and still work in them. */
const ALWAYS_WATCHED = new Set([...FORMATS.map(({ marker }) => marker), 'specs', '.vscode', '.specdesk'])

export interface FolderLink {
  path: string
  target: string
}

export interface Survey {
  specs: SpecLocation[]
  /** The folders that a tool has marked as its own, or that hold specs. */
  projects: string[]
  /** What was left out and why, in words. */
  skipped: string[]
  /** Folders that git ignores and that hold no specs. */
  ignored: string[]
  /** The specs that are reached through a link. */
  links: FolderLink[]
}

/** Finds the specs. With `toward`, it looks only at that path, what is above it and what is below it. */
export function surveyFolder(files: WorkspaceFiles, toward = ''): Survey {
  return new Surveyor(files, toward).survey()
}

export const discoverSpecs = (files: WorkspaceFiles): SpecLocation[] => surveyFolder(files).specs

const mayHoldSpec = (name: string) => !name.startsWith('.') && name !== 'node_modules'

type Origin = Omit<SpecLocation, 'path'>

class Surveyor {
  /** By real path, so that a spec with two names is listed once. */
  private readonly found = new Map<string, SpecLocation>()
  private readonly containers = new Set<string>()
  private readonly marked: Origin[] = []
  private readonly skipped = new Set<string>()
  private readonly ignored: string[] = []

  constructor(
    private readonly files: WorkspaceFiles,
    private readonly toward: string,
  ) {}

  survey(): Survey {
    walkFolders(this.files, '', {
      depth: PROJECT_DEPTH,
      visit: (folder, entries) => this.visitProject(folder, entries),
      enters: (folder, name) =>
        !name.startsWith('.') && !this.containers.has(folder) && this.concerns(folder),
      onIgnored: (folder) => this.ignored.push(folder),
    })
    const { specDirectories, customWorkflows, defaultWorkflow } = readSettings(
      new Workspace(this.files),
    ).settings
    for (const pattern of specDirectories) this.addConfigured(pattern)

    const projects = new Set([...this.marked, ...this.found.values()].map(({ project }) => project))
    this.addWorktrees()

    const references = referencesIn(this.files, customWorkflows)
    const defaults = new Map<string, string>()
    const specs = [...this.found.values()]
      .filter((spec) => !references.some(({ path }) => isWithin(path, spec.path)))
      .map((spec) => {
        const name = defaults.get(spec.project) ?? (defaultWorkflow || this.installedWorkflow(spec.project))
        defaults.set(spec.project, name)
        return name ? { ...spec, defaultWorkflow: name } : spec
      })
    const used = [...this.containers, ...this.found.keys()]
    return {
      specs,
      projects: [...projects].sort(),
      skipped: [...this.skipped],
      ignored: this.ignored.filter(
        (folder) => !ALWAYS_WATCHED.has(nameOf(folder)) && !used.some((path) => isWithin(folder, path)),
      ),
      links: [...this.found].flatMap(([target, { path }]) => (target === path ? [] : { path, target })),
    }
  }

  /** A worktree lists only the spec that it was made for, in place of that spec's copy here. */
  private addWorktrees(): void {
    for (const { name, spec, project, format } of worktreesIn(this.files)) {
      const folder = worktreeFolder(name)
      if (!this.files.stat(joinPath(folder, spec))) continue
      this.found.delete(spec)
      const origin = {
        project: joinPath(folder, project),
        format: FORMATS.find(({ id }) => id === format) ?? SPEC_KIT,
      }
      this.addFolder(joinPath(folder, spec), origin, 1)
    }
  }

  private installedWorkflow(project: string): string {
    return this.files.stat(joinPath(project, COMPANION_EXTENSION)) ? 'companion' : ''
  }

  private visitProject(folder: string, entries: Dirent[]): void {
    const names = new Set(entries.filter((entry) => !entry.isFile()).map(({ name }) => name))
    for (const format of FORMATS) {
      const isMarked = names.has(format.marker)
      if (isMarked) this.marked.push({ project: folder, format })
      for (const relative of format.containers) {
        const container = joinPath(folder, relative)
        if (!names.has(relative.split('/')[0] ?? '') || !this.concerns(container)) continue
        if (isMarked) this.addContainer(container, { project: folder, format })
        else if (this.looksLikeOurs(container, format))
          this.addContainer(container, { project: this.projectAbove(folder) ?? folder, format })
      }
    }
  }

  /** With no marker beside it, a `specs` folder may as well be a test suite's, or OpenSpec's current truth. */
  private looksLikeOurs(container: string, format: Format): boolean {
    const parent = parentOf(container)
    if (isInTestSuite(parent) || FORMATS.some(({ marker }) => marker === nameOf(parent))) return false
    if (this.realPathOf(container) === null) return parent === ''
    return this.holdsSpecs(container, format, 2) || (parent === '' && this.holdsNumberedFolders(container))
  }

  private addConfigured(typed: string): void {
    const pattern = resolveLink('', typed.replaceAll('\\', '/'))
    if (pattern === null) {
      this.skipped.add(`"${typed}" in specDirectories is skipped: it leads outside the open folder.`)
      return
    }
    const originOf = (path: string): Origin => ({ project: this.projectAbove(path) ?? '', format: SPEC_KIT })
    const { base, glob, isGlob } = picomatch.scan(pattern)
    if (!isGlob) return this.addContainer(pattern, originOf(pattern))

    const matches = picomatch(pattern)
    walkFolders(this.files, base, {
      depth: glob.includes('**') ? PROJECT_DEPTH : glob.split('/').length,
      visit: (folder) => folder !== '' && matches(folder) && this.addFolder(folder, originOf(folder), 1),
      enters: (folder, name) => (!name.startsWith('.') || glob.includes(name)) && this.concerns(folder),
    })
  }

  private addContainer(container: string, origin: Origin, depth = 0): void {
    if (this.containers.has(container)) return
    this.containers.add(container)
    const real = this.realPathOrSkip(container)
    if (real === null) return
    const inner = isArchive(container) ? { ...origin, archived: true } : origin
    const next = this.nextToward(container)
    if (next) return this.addFolder(joinPath(container, next), inner, depth + 1)
    for (const entry of this.foldersIn(container)) {
      const known = entry.isDirectory() ? joinPath(real, entry.name) : undefined
      this.addFolder(joinPath(container, entry.name), inner, depth + 1, known)
    }
  }

  /** A folder that holds only spec folders is a container; any other with a document in it is a spec. */
  private addFolder(path: string, origin: Origin, depth: number, knownRealPath?: string): void {
    if (!this.concerns(path) || this.containers.has(path)) return
    const real = knownRealPath ?? this.realPathOrSkip(path)
    if (real === null || this.isInsideSpec(real) || isWithin(real, parentOf(path))) return
    if (this.found.has(real) && (real !== path || this.found.get(real)?.path === real)) return

    const names = this.namesIn(path)
    const location = { ...origin, path, format: formatOf(names, origin.format) }
    const isPlain = isPlainlySpec(names, location.format)
    if (!isPlain && holdsTests(names)) return
    const isContainer =
      !isPlain && (isArchive(path) || (!hasOwnDocuments(names) && this.holdsSpecs(path, origin.format, 1)))
    if (isContainer) {
      if (depth < CONTAINER_DEPTH) this.addContainer(path, origin, depth)
    } else if (hasOwnDocuments(names) || openForListing(this.files, location)) this.found.set(real, location)
  }

  private holdsSpecs(folder: string, format: Format, depth: number): boolean {
    const isOrHoldsSpec = (name: string) => {
      // Spec Kit's `checklists/requirements.md` is not a Kiro spec.
      if (format.workflow.steps.some(({ subDocuments }) => subDocuments?.includes(name))) return false
      const names = this.namesIn(joinPath(folder, name))
      return (
        isPlainlySpec(names, formatOf(names, format)) ||
        (depth > 1 && this.holdsSpecs(joinPath(folder, name), format, depth - 1))
      )
    }
    const next = this.nextToward(folder)
    return (
      (next !== null && isOrHoldsSpec(next)) || this.foldersIn(folder).some(({ name }) => isOrHoldsSpec(name))
    )
  }

  /**
   * The name of the folder in this one that `toward` passes through, which saves listing thousands of others.
   * Null unless it is a plain folder and is spelt so on disk.
   */
  private nextToward(folder: string): string | null {
    if (!this.toward.startsWith(`${folder}/`)) return null
    const [name = ''] = this.toward.slice(folder.length + 1).split('/')
    const path = joinPath(folder, name)
    const isPlain = mayHoldSpec(name) && this.realPathOf(path) === path
    return isPlain && orElse(() => this.files.stat(path), null)?.isDirectory() ? name : null
  }

  private holdsNumberedFolders(container: string): boolean {
    return this.foldersIn(container).some(
      ({ name }) =>
        /^\d{3,}-/.test(name) &&
        (this.isUnlisted(container, name) || this.namesIn(joinPath(container, name)).some(isMarkdown)),
    )
  }

  /** It leads outside or cannot be read, which the list should say. */
  private isUnlisted(container: string, name: string): boolean {
    const path = joinPath(container, name)
    return this.realPathOf(path) === null || orElse(() => this.files.list(path), null) === null
  }

  private isInsideSpec(path: string): boolean {
    const parent = parentOf(path)
    return parent !== '' && (this.found.has(parent) || this.isInsideSpec(parent))
  }

  /** As for `docs/specs`, whose agents must start where Spec Kit's scripts are. */
  private projectAbove(path: string): string | undefined {
    return this.marked.findLast(({ project, format }) => format === SPEC_KIT && isWithin(project, path))
      ?.project
  }

  private concerns(path: string): boolean {
    return touches([this.toward], path)
  }

  private realPathOf(path: string): string | null {
    return orElse(() => this.files.relative(this.files.resolve(path)), null)
  }

  private realPathOrSkip(path: string): string | null {
    const real = this.realPathOf(path)
    if (real === null) this.skipped.add(`${path} is skipped: it is a link that leaves the open folder.`)
    return real
  }

  private foldersIn(folder: string): Dirent[] {
    return orElse(() => this.files.list(folder), []).filter(
      (entry) => !entry.isFile() && mayHoldSpec(entry.name),
    )
  }

  private namesIn(folder: string): string[] {
    return orElse(() => this.files.list(folder), []).map(({ name }) => name)
  }
}
