import { mkdirSync, readFileSync, renameSync, rmSync } from 'node:fs'
import { dirname } from 'node:path'
import writeFileAtomic from 'write-file-atomic'
import type * as z from 'zod'
import { unlessMissing } from './errors'

/** A small JSON file that only Specdesk writes. Its schema must give a default for everything. */
export class JsonStore<Value> {
  constructor(
    private readonly path: string,
    private readonly schema: z.ZodType<Value>,
  ) {}

  read(): Value {
    const text = unlessMissing(() => readFileSync(this.path, 'utf8'))
    try {
      return this.schema.parse(JSON.parse(text ?? '{}'))
    } catch {
      // Moved aside, so that the next write does not destroy what could still be rescued by hand.
      renameSync(this.path, `${this.path}.damaged-${Date.now()}`)
      return this.schema.parse({})
    }
  }

  update(change: (value: Value) => Value): void {
    mkdirSync(dirname(this.path), { recursive: true })
    writeFileAtomic.sync(this.path, `${JSON.stringify(change(this.read()), null, 2)}\n`)
  }

  remove(): void {
    rmSync(this.path, { force: true })
  }
}
