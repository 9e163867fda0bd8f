import type { SpecListPatch, SpecSummary } from '@core/specs/spec'

/** A message holds the main process and the page for as long as it takes to copy, so none has more specs. */
const PATCH_LIMIT = 200

type ListState = Pick<SpecListPatch, 'scanning' | 'expected' | 'skipped'>

/** The specs that have been checked against their files, and which of them the page has yet to hear of. */
export class ListFeed {
  private readonly listed = new Map<string, SpecSummary>()
  private unsent = new Set<string>()
  private state: ListState = { scanning: true, expected: null, skipped: [] }
  private isStateSent = false
  private isFollowed = false

  constructor(private readonly send: (patch: SpecListPatch) => void) {}

  get paths(): string[] {
    return [...this.listed.keys()]
  }

  get current(): Readonly<ListState> {
    return this.state
  }

  has(path: string): boolean {
    return this.listed.has(path)
  }

  set(path: string, summary: SpecSummary | null): void {
    if (summary === (this.listed.get(path) ?? null)) return
    if (summary) this.listed.set(path, summary)
    else this.listed.delete(path)
    this.unsent.add(path)
  }

  setState(change: Partial<ListState>): void {
    const before = JSON.stringify(this.state)
    this.state = { ...this.state, ...change }
    if (JSON.stringify(this.state) !== before) this.isStateSent = false
  }

  /** Begins again for a page that knows nothing. It gets these specs now, and the others once it follows. */
  open(paths: string[]): SpecListPatch {
    this.isFollowed = false
    this.unsent = new Set(this.listed.keys())
    return this.take(paths)
  }

  follow(): void {
    this.isFollowed = true
    this.flush()
  }

  flush(): void {
    while (this.isFollowed && (this.unsent.size > 0 || !this.isStateSent))
      this.send(this.take([...this.unsent].slice(0, PATCH_LIMIT)))
  }

  private take(paths: string[]): SpecListPatch {
    for (const path of paths) this.unsent.delete(path)
    this.isStateSent = true
    return {
      ...this.state,
      changed: paths.flatMap((path) => this.listed.get(path) ?? []),
      removed: paths.filter((path) => !this.listed.has(path)),
      scanning: this.state.scanning || this.unsent.size > 0,
    }
  }
}
