import { setImmediate as nextTurn } from 'node:timers/promises'
import { isWithin } from '@core/paths'
import { marksIn, matchingLines, type Hit, type RequirementHit, type Searchable } from '@core/search/hits'
import { spacedWords, termsOf, type Term } from '@core/search/words'
import { orElse } from '../system/errors'
import type { WorkspaceFiles } from '../workspace/files'
import { DOCUMENT_SOURCES, specDocuments, specsConcerned } from './sources'
import type { IndexedDocument, WordIndex } from './word-index'

/** How long indexing works before it lets the list of specs have the thread. */
const SLICE_MS = 50
/** Finding requirements means parsing, so a very common word is followed into the best documents only. */
const PARSED_LIMIT = 60
/** Past this many changed paths, one look at everything is cheaper than following each. */
const FOLLOW_LIMIT = 100

/** Answers searches from an index that it first brings level with the files. */
export class Searcher {
  private documents = new Map<string, Searchable>()
  /** The paths that have changed since it was last level, or null when any may have. */
  private changed: Set<string> | null = null
  private work: Promise<void> = Promise.resolve()

  constructor(
    private readonly files: WorkspaceFiles,
    private readonly index: WordIndex,
  ) {}

  /** These files have changed, or any. Nothing is read until the next search. */
  invalidate(paths: string[] | null = null): void {
    for (const path of paths ?? []) this.changed?.add(path)
    if (!paths || (this.changed?.size ?? 0) > FOLLOW_LIMIT) this.changed = null
  }

  catchUp(): Promise<void> {
    return (this.work = this.work.catch(() => this.invalidate()).then(() => this.update()))
  }

  /** The lines that have every word or, when there is none, the lines of documents that do. */
  async lines(query: string, limit: number): Promise<Hit[]> {
    const terms = termsOf(query)
    const documents = await this.documentsWith(terms)
    const hits = this.collect(documents, terms, 'every', limit)
    return hits.length > 0 ? hits : this.collect(documents, terms, 'some', limit)
  }

  /** Those in the folder `near` come first. */
  async requirements(query: string, limit: number, near?: string): Promise<RequirementHit[]> {
    const { readFacts } = await import('@core/documents/parser')
    const terms = termsOf(query)
    const isNear = ({ path }: Searchable) => Number(near !== undefined && isWithin(near, path))
    const documents = (await this.documentsWith(terms))
      .filter(({ definesRequirements }) => definesRequirements)
      .sort((a, b) => isNear(b) - isNear(a))
    const hits: RequirementHit[] = []
    for (const { path, place } of documents.slice(0, PARSED_LIMIT)) {
      for (const { id, line, ...rest } of orElse(() => readFacts(this.textOf(path)).requirements, [])) {
        const text = `${id} ${rest.text}`.normalize('NFC')
        const marks = marksIn(text, terms)
        if (marks && hits.push({ id, path, place, line, text, marks }) === limit) return hits
      }
    }
    return hits
  }

  private collect(documents: Searchable[], terms: Term[], need: 'every' | 'some', limit: number): Hit[] {
    const hits: Hit[] = []
    for (const { path, place } of documents) {
      for (const match of matchingLines(this.textOf(path), terms, need))
        if (hits.push({ path, ...match, place }) === limit) return hits
    }
    return hits
  }

  private async documentsWith(terms: Term[], retry = true): Promise<Searchable[]> {
    if (terms.length === 0) return []
    const { resets } = this.index
    await this.catchUp()
    const paths = this.index.pathsWith(terms)
    if (!retry || resets === this.index.resets) return paths.flatMap((path) => this.documents.get(path) ?? [])
    // It was damaged and has started empty.
    this.invalidate()
    return this.documentsWith(terms, false)
  }

  private async update(): Promise<void> {
    const { files, changed } = this
    if (changed?.size === 0) return
    this.changed = new Set()
    const specs = changed && orElse(() => specsConcerned(files, changed), null)
    const subjects = specs && new Set<string | undefined>(specs.map(({ path }) => path))
    const found = specs
      ? specDocuments(files, specs)
      : DOCUMENT_SOURCES.flatMap((source) => orElse(() => source(files), []))

    for (const [path, { place }] of this.documents)
      if (subjects?.has(place.subject) ?? true) this.documents.delete(path)
    for (const document of found) this.documents.set(document.path, document)
    await this.indexWords(found)
  }

  private async indexWords(documents: Searchable[]): Promise<void> {
    const known = this.index.fingerprints()
    const removed = [...known.keys()].filter((path) => !this.documents.has(path))
    if (removed.length > 0) this.index.update([], removed)

    let changed: IndexedDocument[] = []
    let deadline = performance.now() + SLICE_MS
    for (const { path } of documents) {
      const stats = orElse(() => this.files.stat(path), null)
      const fingerprint = `${stats?.size} ${stats?.ctimeMs}`
      if (fingerprint !== known.get(path))
        changed.push({ path, fingerprint, words: spacedWords(this.textOf(path)) })
      if (performance.now() < deadline) continue
      if (changed.length > 0) this.index.update(changed, [])
      changed = []
      await nextTurn()
      deadline = performance.now() + SLICE_MS
    }
    if (changed.length > 0) this.index.update(changed, [])
  }

  /** The list of specs says which files cannot be read. Here they have no words. */
  private textOf(path: string): string {
    return orElse(() => this.files.readText(path), '')
  }
}
