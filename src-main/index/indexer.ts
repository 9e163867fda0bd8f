import { setImmediate as nextTurn } from 'node:timers/promises'
import { touches } from '@core/paths'
import type { SpecListPatch, SpecLocation } from '@core/specs/spec'
import { sha256 } from '../system/digest'
import { definitionsPrint } from '../workflows/catalogue'
import { surveyFolder, type Survey } from '../workspace/discovery'
import type { WorkspaceFiles } from '../workspace/files'
import { openForListing } from '../workspace/spec-folders'
import { summarize } from '../workspace/specs'
import type { CachedSpec, SpecCache } from './cache'

/** How long a scan works before it reports what it has and lets a fresh change through. */
const SLICE_MS = 40
/** Past this many changed paths, one scan is cheaper than following each. */
const FOLLOW_LIMIT = 40
/** The files that say where specs are, and what steps they have. */
const RULE_FILE =
  /(?:^|\/)(?:\.gitignore|settings\.json|worktrees\/[^/]+\.json)$|^\.specdesk(?:$|\/workflows)/

/** Keeps the cache equal to the files, and reports each difference. */
export class Indexer {
  private readonly specs: Map<string, CachedSpec>
  private scans = 0
  private definitions = ''
  private scanning = true
  private skipped: string[] = []

  constructor(
    private readonly files: WorkspaceFiles,
    private readonly cache: SpecCache,
    private readonly report: (patch: SpecListPatch) => void,
    private readonly surveyed: (survey: Survey) => void,
  ) {
    this.specs = new Map(cache.all().map((spec) => [spec.summary.path, spec]))
  }

  /** The whole list, as a patch to an empty one. */
  snapshot(): SpecListPatch {
    return {
      changed: [...this.specs.values()].map(({ summary }) => summary),
      removed: [],
      scanning: this.scanning,
      skipped: this.skipped,
    }
  }

  /** Reads again the specs that these paths may concern, or all of them. */
  async refresh(paths: string[] | null): Promise<void> {
    if (!paths || paths.length > FOLLOW_LIMIT || paths.some((path) => RULE_FILE.test(path)))
      return this.scan()

    const surveys = paths.map((path) => surveyFolder(this.files, path))
    const found = new Map(surveys.flatMap(({ specs }) => specs.map((spec) => [spec.path, spec] as const)))
    const known = [...this.specs.keys()].filter((path) => touches(paths, path))
    // Only a whole scan can tell whether a new folder is a second name for a spec, or makes specs of its siblings.
    const cameOrWent = known.length !== found.size || known.some((path) => !found.has(path))
    const concernsSkipped =
      surveys.some(({ skipped }) => skipped.length > 0) ||
      this.skipped.some((message) => paths.some((path) => message.startsWith(path)))

    // A new spec shows before that scan, unless a link could make it a double.
    const pending = cameOrWent && surveys.some(({ links }) => links.length > 0) ? [] : [...found.values()]
    while (pending.length > 0) await this.readSlice(pending)
    if (cameOrWent || concernsSkipped) await this.scan()
  }

  private async scan(): Promise<void> {
    const scan = ++this.scans
    const survey = surveyFolder(this.files)
    this.surveyed(survey)
    this.definitions = sha256(definitionsPrint(this.files))
    if (String(survey.skipped) !== String(this.skipped)) {
      this.skipped = survey.skipped
      this.report({ changed: [], removed: [], scanning: this.scanning, skipped: this.skipped })
    }
    // Taken from the end, so the highest numbers, which lead the list, come first.
    const pending = survey.specs.toSorted((a, b) => (a.path < b.path ? -1 : 1))
    const found = new Set(pending.map(({ path }) => path))
    this.commit(
      [],
      [...this.specs.keys()].filter((path) => !found.has(path)),
    )
    while (pending.length > 0 && scan === this.scans) await this.readSlice(pending)
    if (scan !== this.scans || !this.scanning) return
    this.scanning = false
    this.report({ changed: [], removed: [], scanning: false })
  }

  private async readSlice(pending: SpecLocation[]): Promise<void> {
    const changed: CachedSpec[] = []
    const removed: string[] = []
    const deadline = performance.now() + SLICE_MS
    for (let next = pending.pop(); next; next = performance.now() < deadline ? pending.pop() : undefined) {
      const folder = openForListing(this.files, next)
      const known = this.specs.get(next.path)
      if (!folder) {
        if (known) removed.push(next.path)
        continue
      }
      const fingerprint = sha256(
        JSON.stringify([
          folder.files,
          folder.problem,
          next.project,
          next.format.id,
          next.defaultWorkflow,
          this.definitions,
        ]),
      )
      if (fingerprint !== known?.fingerprint) changed.push({ fingerprint, summary: summarize(folder) })
    }
    this.commit(changed, removed)
    await nextTurn()
  }

  private commit(changed: CachedSpec[], removed: string[]): void {
    if (changed.length + removed.length === 0) return
    for (const spec of changed) this.specs.set(spec.summary.path, spec)
    for (const path of removed) this.specs.delete(path)
    this.report({ changed: changed.map(({ summary }) => summary), removed, scanning: this.scanning })
    this.cache.update(changed, removed)
  }
}
