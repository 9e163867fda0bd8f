import { mkdirSync, rmSync } from 'node:fs'
import { dirname } from 'node:path'
import Database from 'better-sqlite3'
import writeFileAtomic from 'write-file-atomic'
import { hasCode } from '../system/errors'

/** A SQLite file that holds nothing that the folder lacks, so the cure for any fault is to start empty. */
export class CacheDatabase {
  /** How often it has started empty. */
  resets = 0
  private database: Database.Database

  /** @param version A cache that another version of the rules filled is not used. */
  constructor(
    private readonly file: string,
    private readonly version: string,
    private readonly schema: string,
  ) {
    mkdirSync(dirname(file), { recursive: true })
    this.database = new Database(file)
    const builtBy = this.use((database) => database.prepare('SELECT version FROM built_by').pluck().get())
    if (builtBy !== version) this.reset()
    this.tune()
  }

  /** Corruption can surface in any query, not only on opening. */
  use<T>(query: (database: Database.Database) => T): T {
    try {
      return query(this.database)
    } catch (error) {
      // Another Specdesk is writing to it, which is no damage.
      if (hasCode(error, 'SQLITE_BUSY')) throw error
      this.reset()
      return query(this.database)
    }
  }

  close(): void {
    this.database.close()
  }

  private reset(): void {
    this.resets++
    this.database.close()
    // Made apart and moved into place whole, as another process may be opening or resetting it too.
    const fresh = new Database(':memory:')
    fresh.exec(`CREATE TABLE built_by (version TEXT NOT NULL); ${this.schema}`)
    fresh.prepare('INSERT INTO built_by VALUES (?)').run(this.version)
    for (const suffix of ['-journal', '-wal', '-shm']) rmSync(this.file + suffix, { force: true })
    mkdirSync(dirname(this.file), { recursive: true })
    writeFileAtomic.sync(this.file, fresh.serialize(), { fsync: false })
    fresh.close()
    this.database = new Database(this.file)
    this.tune()
  }

  private tune(): void {
    this.database.pragma('synchronous = OFF')
    // In KiB. The system caches the file too, so the library's 16 MB would only hold it twice.
    this.database.pragma('cache_size = -1000')
  }
}
