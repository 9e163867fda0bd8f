import type { SpecSummary } from '@core/specs/spec'
import { CacheDatabase } from './database'

export interface CachedSpec {
  /** Changes whenever one of the spec's files does. */
  fingerprint: string
  summary: SpecSummary
}

const SCHEMA = 'CREATE TABLE specs (path TEXT PRIMARY KEY, fingerprint TEXT NOT NULL, summary TEXT NOT NULL)'

/** The list of specs as it last was, so that a window can show it before any file is read. */
export class SpecCache extends CacheDatabase {
  constructor(file: string, version: string) {
    super(file, version, SCHEMA)
  }

  all(): CachedSpec[] {
    return this.use((database) =>
      database
        .prepare<[], { fingerprint: string; summary: string }>('SELECT fingerprint, summary FROM specs')
        .all()
        .map(({ fingerprint, summary }) => ({ fingerprint, summary: JSON.parse(summary) as SpecSummary })),
    )
  }

  update(changed: CachedSpec[], removed: string[]): void {
    this.use((database) => {
      const put = database.prepare('INSERT OR REPLACE INTO specs VALUES (?, ?, ?)')
      const remove = database.prepare('DELETE FROM specs WHERE path = ?')
      database.transaction(() => {
        for (const { fingerprint, summary } of changed)
          put.run(summary.path, fingerprint, JSON.stringify(summary))
        for (const path of removed) remove.run(path)
      })()
    })
  }
}
