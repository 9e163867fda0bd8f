import { mkdirSync, readFileSync } from 'node:fs'
import { dirname } from 'node:path'
import writeFileAtomic from 'write-file-atomic'
import type { SpecLocation, SpecSummary } from '@core/specs/spec'
import { FORMATS, SPEC_KIT } from '@core/workflows/formats'
import { sha256 } from '../system/digest'
import { orElse } from '../system/errors'
import { definitionsPrint } from '../workflows/catalogue'
import type { WorkspaceFiles } from '../workspace/files'
import { fingerprintOf } from '../workspace/fingerprint'
import { openForListing } from '../workspace/spec-folders'
import { cachePathOf, cacheVersion } from './cache-location'

interface CachedSpec {
  location: Omit<SpecLocation, 'format'> & { format: string }
  /** Changes whenever one of the spec's files does. Null when a change might not show in it. */
  fingerprint: string | null
  summary: SpecSummary
}

interface CacheFile {
  version: string
  specs: CachedSpec[]
}

/**
 * The summaries of a folder's specs, kept so that a spec whose files are unchanged is not parsed again.
 * The index and `specdesk list` share the file. It holds nothing that the folder lacks, so any fault starts it empty.
 */
export class SpecCache {
  private readonly file: string
  private readonly specs: Map<string, CachedSpec>
  private definitions = ''
  private isSaved = true

  constructor(private readonly files: WorkspaceFiles) {
    this.file = `${cachePathOf(files.root)}.json`
    this.specs = new Map(orElse(() => this.load().map((spec) => [spec.location.path, spec] as const), []))
    this.readDefinitions()
  }

  /** What the files said when they were last looked at, which they may no longer say. */
  get unchecked(): SpecSummary[] {
    return Array.from(this.specs.values(), ({ summary }) => summary)
  }

  /** Where a spec was last found. */
  locationOf(path: string): SpecLocation | undefined {
    const location = this.specs.get(path)?.location
    return location && { ...location, format: FORMATS.find(({ id }) => id === location.format) ?? SPEC_KIT }
  }

  /** What the spec's files say now, or null when it is no spec. While they say the same, so is the object. */
  async check(location: SpecLocation): Promise<SpecSummary | null> {
    const folder = openForListing(this.files, location)
    if (!folder) {
      this.forget(location.path)
      return null
    }
    const stored = { ...location, format: location.format.id }
    const fingerprint = fingerprintOf(folder, stored, this.definitions)
    const known = this.specs.get(location.path)
    if (fingerprint !== null && fingerprint === known?.fingerprint) return known.summary

    const summary = (await loadSummarizer()).summarize(folder)
    // What could not be read may have been locked for a moment, which leaves no trace on the file.
    const isLasting = summary.problems.length === 0
    const isSame = known && JSON.stringify(known.summary) === JSON.stringify(summary)
    const spec = {
      location: stored,
      fingerprint: isLasting ? fingerprint : null,
      summary: isSame ? known.summary : summary,
    }
    this.specs.set(location.path, spec)
    if (!isSame || spec.fingerprint !== known.fingerprint) this.isSaved = false
    return spec.summary
  }

  /** Takes in a survey of the whole folder: what it did not find is forgotten. */
  keepOnly(locations: SpecLocation[]): void {
    const found = new Set(locations.map(({ path }) => path))
    for (const path of this.specs.keys()) if (!found.has(path)) this.forget(path)
    this.readDefinitions()
  }

  /** Where the data folder cannot be written, as in an agent's sandbox, the next start only takes longer. */
  save(): void {
    if (this.isSaved) return
    const content: CacheFile = { version: cacheVersion(), specs: [...this.specs.values()] }
    this.isSaved = orElse(() => {
      mkdirSync(dirname(this.file), { recursive: true })
      writeFileAtomic.sync(this.file, JSON.stringify(content), { fsync: false })
      return true
    }, false)
  }

  private load(): CachedSpec[] {
    const { version, specs } = JSON.parse(readFileSync(this.file, 'utf8')) as CacheFile
    return version === cacheVersion() ? specs : []
  }

  private forget(path: string): void {
    if (this.specs.delete(path)) this.isSaved = false
  }

  private readDefinitions(): void {
    this.definitions = sha256(definitionsPrint(this.files))
  }
}

const importSummarizer = () => import('@core/specs/describe')
let summarizer: ReturnType<typeof importSummarizer> | undefined
/** It brings the parser, which a list of unchanged specs can do without. */
const loadSummarizer = () => (summarizer ??= importSummarizer())
