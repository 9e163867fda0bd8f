import { setImmediate as nextTurn } from 'node:timers/promises'
import { nameOf, touches } from '@core/paths'
import { leadingSpecs, tallyOf, type SortKey } from '@core/specs/arrange'
import { byNumber } from '@core/specs/lookup'
import { numberOf } from '@core/specs/naming'
import type { SpecListOpening, SpecLocation } from '@core/specs/spec'
import { FORMATS } from '@core/workflows/formats'
import { surveyFolder, type Survey } from '../workspace/discovery'
import type { WorkspaceFiles } from '../workspace/files'
import { SpecCache } from './cache'
import type { ListFeed } from './list-feed'

/** How long a scan works before it reports what it has and lets a fresh change through. */
const SLICE_MS = 40
/** Past this many changed paths, one scan is cheaper than following each. */
const FOLLOW_LIMIT = 40
/** The files that say where specs are, and what steps they have. */
const RULE_FILE =
  /(?:^|\/)(?:\.gitignore|settings\.json|worktrees\/[^/]+\.json)$|^\.specdesk(?:$|\/workflows)/
/** The rows of a tall window. */
const SCREENFUL = 40
const USUAL_PLACES = FORMATS.flatMap(({ containers }) => containers)

/** Keeps the list equal to the files. Nothing enters it from the cache without a look at its files. */
export class Indexer {
  private readonly cache: SpecCache
  /** The cache held a whole list at the start. */
  private readonly isWarm: boolean
  private scans = 0
  private scanned: Promise<void> = Promise.resolve()

  constructor(
    private readonly files: WorkspaceFiles,
    private readonly feed: ListFeed,
    private readonly surveyed: (survey: Survey) => void,
  ) {
    this.cache = new SpecCache(files)
    this.isWarm = this.cache.unchecked.length > 0
  }

  /** Works towards the first rows while a window starts. A walk of the whole folder would only hold them up. */
  async prepare(): Promise<void> {
    if (this.isWarm) return void (await this.opening('number'))
    const pending = highestLast(certainIn(USUAL_PLACES.map((path) => surveyFolder(this.files, path))))
    if (pending.length === 0) return this.refresh(null)
    while (pending.length > 0 && this.scans === 0) await this.readSlice(pending)
  }

  /** The top of the list. It looks at those specs alone, so the size of the folder does not delay it. */
  async opening(sort: SortKey): Promise<SpecListOpening> {
    const paths = leadingSpecs(this.cache.unchecked, sort, SCREENFUL).map(({ path }) => path)
    for (const path of paths) {
      const location = !this.feed.has(path) && this.cache.locationOf(path)
      if (location) this.feed.set(path, await this.cache.check(location))
    }
    return { ...this.feed.open(paths), tally: this.isWarm ? tallyOf(this.cache.unchecked) : null }
  }

  /** Reads again the specs that these paths may concern, or all of them. */
  async refresh(paths: string[] | null): Promise<void> {
    // Nothing is known to have changed, so the first scan need not begin again.
    if (!paths && this.feed.current.scanning) await this.scanned.catch(() => undefined)
    if (!paths || paths.length > FOLLOW_LIMIT || paths.some((path) => RULE_FILE.test(path)))
      return this.scan()

    const surveys = paths.map((path) => surveyFolder(this.files, path))
    const found = specsIn(surveys)
    const known = this.feed.paths.filter((path) => touches(paths, path))
    // Only a whole scan can tell whether a new folder is a second name for a spec, or makes specs of its siblings.
    const cameOrWent = known.length !== found.size || known.some((path) => !found.has(path))
    const concernsSkipped =
      surveys.some(({ skipped }) => skipped.length > 0) ||
      this.feed.current.skipped.some((message) => paths.some((path) => message.startsWith(path)))

    const pending = cameOrWent ? certainIn(surveys) : [...found.values()]
    while (pending.length > 0) await this.readSlice(pending)
    if (cameOrWent || concernsSkipped) await this.scan()
  }

  /** Only a whole list is kept, because the next start takes its counts from it. */
  save(): void {
    if (!this.feed.current.scanning) this.cache.save()
  }

  private scan(): Promise<void> {
    return (this.scanned = this.scanUnlessOvertaken(++this.scans))
  }

  private async scanUnlessOvertaken(scan: number): Promise<void> {
    // A checkout asks for many scans at once, and the last serves them all.
    await nextTurn()
    if (scan !== this.scans) return this.scanned
    const survey = surveyFolder(this.files)
    this.surveyed(survey)
    this.cache.keepOnly(survey.specs)
    const found = new Set(survey.specs.map(({ path }) => path))
    for (const path of this.feed.paths) if (!found.has(path)) this.feed.set(path, null)
    this.feed.setState({ skipped: survey.skipped, expected: found.size })

    const pending = highestLast(survey.specs)
    while (pending.length > 0 && scan === this.scans) await this.readSlice(pending)
    if (scan !== this.scans) return this.scanned
    const isFirst = this.feed.current.scanning
    this.feed.setState({ scanning: false })
    this.feed.flush()
    if (isFirst) this.save()
  }

  /** Takes from the end of `pending`. */
  private async readSlice(pending: SpecLocation[]): Promise<void> {
    const deadline = performance.now() + SLICE_MS
    for (let next = pending.pop(); next; next = performance.now() < deadline ? pending.pop() : undefined)
      this.feed.set(next.path, await this.cache.check(next))
    this.feed.flush()
    await nextTurn()
  }
}

const specsIn = (surveys: Survey[]) =>
  new Map(surveys.flatMap(({ specs }) => specs.map((spec) => [spec.path, spec] as const)))

/** The specs that may show before a whole scan: none where a link could make one of them a double. */
const certainIn = (surveys: Survey[]): SpecLocation[] =>
  surveys.some(({ links }) => links.length > 0) ? [] : [...specsIn(surveys).values()]

/** The highest numbers lead the list, so they are read first. */
const highestLast = (specs: SpecLocation[]): SpecLocation[] =>
  specs
    .map((location) => ({ location, path: location.path, number: numberOf(nameOf(location.path)) }))
    .sort((a, b) => byNumber(b, a))
    .map(({ location }) => location)
