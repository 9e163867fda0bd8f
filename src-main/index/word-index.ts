import type { Term } from '@core/search/words'
import { CacheDatabase } from './database'

/** The words arrive cut and folded, so the tokenizer only has to split at spaces. The text stays in the files. */
const SCHEMA = `
  CREATE TABLE documents (id INTEGER PRIMARY KEY, path TEXT NOT NULL UNIQUE, fingerprint TEXT NOT NULL);
  CREATE VIRTUAL TABLE words USING fts5(text, content='', contentless_delete=1, tokenize='ascii');
`

export interface IndexedDocument {
  path: string
  fingerprint: string
  words: string
}

/** Which documents have which words: SQLite's FTS5. */
export class WordIndex extends CacheDatabase {
  constructor(file: string, version: string) {
    super(file, version, SCHEMA)
  }

  fingerprints(): Map<string, string> {
    const query = 'SELECT path, fingerprint FROM documents'
    return new Map(this.use((database) => database.prepare<[], [string, string]>(query).raw().all()))
  }

  update(changed: IndexedDocument[], removed: string[]): void {
    this.use((database) => {
      const forget = database.prepare('DELETE FROM documents WHERE path = ? RETURNING id').pluck()
      const forgetWords = database.prepare('DELETE FROM words WHERE rowid = ?')
      const add = database.prepare('INSERT INTO documents (path, fingerprint) VALUES (?, ?)')
      const addWords = database.prepare('INSERT INTO words (rowid, text) VALUES (?, ?)')
      const write = database.transaction(() => {
        for (const path of [...removed, ...changed.map((document) => document.path)]) {
          const id = forget.get(path)
          if (id !== undefined) forgetWords.run(id)
        }
        for (const { path, fingerprint, words } of changed)
          addWords.run(add.run(path, fingerprint).lastInsertRowid, words)
      })
      write.immediate()
    })
  }

  /** The documents that have every term, best first. */
  pathsWith(terms: Term[]): string[] {
    const match = terms
      .map(({ words, prefix }) => `"${words.join(' ').replaceAll('"', '""')}"${prefix ? '*' : ''}`)
      .join(' ')
    const query =
      'SELECT path FROM words JOIN documents ON id = words.rowid WHERE words MATCH ? ORDER BY rank, path'
    return this.use((database) => database.prepare<[string], string>(query).pluck().all(match))
  }
}
