import { mkdirSync, rmSync } from 'node:fs'
import { dirname } from 'node:path'
import Database from 'better-sqlite3'
import type { SpecSummary } from '@core/specs/spec'

export interface CachedSpec {
  /** Changes whenever one of the spec's files does. */
  fingerprint: string
  summary: SpecSummary
}

const SCHEMA = `
  CREATE TABLE built_by (version TEXT NOT NULL);
  CREATE TABLE specs (path TEXT PRIMARY KEY, fingerprint TEXT NOT NULL, summary TEXT NOT NULL);
`

/** All of Specdesk's SQL. It holds nothing that the files lack, so the cure for any fault is to start empty. */
export class SpecCache {
  private database: Database.Database

  /** @param version A cache that another version of the rules filled is not used. */
  constructor(
    private readonly file: string,
    private readonly version: string,
  ) {
    mkdirSync(dirname(file), { recursive: true })
    this.database = new Database(file)
    const builtBy = this.recovering(() => this.database.prepare('SELECT version FROM built_by').pluck().get())
    if (builtBy !== version) this.rebuild()
    this.database.pragma('synchronous = OFF')
  }

  all(): CachedSpec[] {
    return this.recovering(() =>
      this.database
        .prepare<[], { fingerprint: string; summary: string }>('SELECT fingerprint, summary FROM specs')
        .all()
        .map(({ fingerprint, summary }) => ({ fingerprint, summary: JSON.parse(summary) as SpecSummary })),
    )
  }

  update(changed: CachedSpec[], removed: string[]): void {
    this.recovering(() => {
      const put = this.database.prepare('INSERT OR REPLACE INTO specs VALUES (?, ?, ?)')
      const remove = this.database.prepare('DELETE FROM specs WHERE path = ?')
      this.database.transaction(() => {
        for (const { fingerprint, summary } of changed)
          put.run(summary.path, fingerprint, JSON.stringify(summary))
        for (const path of removed) remove.run(path)
      })()
    })
  }

  close(): void {
    this.database.close()
  }

  /** Corruption can surface in any query, not only on opening. */
  private recovering<T>(query: () => T): T {
    try {
      return query()
    } catch {
      this.rebuild()
      return query()
    }
  }

  private rebuild(): void {
    this.database.close()
    for (const suffix of ['', '-wal', '-shm']) rmSync(this.file + suffix, { force: true })
    this.database = new Database(this.file)
    this.database.pragma('journal_mode = WAL')
    this.database.pragma('synchronous = OFF')
    this.database.exec(SCHEMA)
    this.database.prepare('INSERT INTO built_by VALUES (?)').run(this.version)
  }
}
