import {
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  realpathSync,
  rmSync,
  statSync,
  type Dirent,
  type Stats,
} from 'node:fs'
import { dirname, resolve, sep } from 'node:path'
import writeFileAtomic from 'write-file-atomic'
import { Refusal } from '@core/refusal'
import { hasCode, unlessMissing } from '../system/errors'
import { onceReleased } from '../system/held-files'
import { pathWithin, realPathWithin } from './system-paths'

const SIZE_LIMIT_MB = 10
/** As many links as Linux follows. Beyond them lies a loop, which no call can open. */
const MOST_LINKS = 40
/** The BOM stays in the text, so that an edit writes it back. */
const utf8 = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true })

/**
 * The only way to a workspace's files: no path or link leads outside its root.
 * Reads are synchronous because the files are small, and a trip through the thread pool costs more than the read.
 */
export class WorkspaceFiles {
  /** @param root A real, absolute path. */
  constructor(readonly root: string) {}

  /** The workspace path of an absolute one, or null when it is outside. */
  relative(absolute: string): string | null {
    return pathWithin(this.root, absolute)
  }

  /** The real, absolute path, which need not exist yet. */
  resolve(path: string): string {
    const real = this.resolveInside(path)
    if (real === null)
      throw new Refusal('outside-folder', `${path} leads outside the open folder, so it is not used.`)
    return real
  }

  /** Null for what is missing or outside. */
  stat(path: string): Stats | null {
    // Following a path that is missing costs many times as much as seeing that it is.
    const absolute = resolve(this.root, path)
    if (absolute.startsWith(this.root + sep) && !statOf(absolute)) return null
    const real = this.resolveInside(path)
    return real === null ? null : statOf(real)
  }

  /** A folder that is missing or outside has no entries. */
  list(folder: string): Dirent[] {
    const real = this.resolveInside(folder)
    return (real !== null && unlessMissing(() => readdirSync(real, { withFileTypes: true }))) || []
  }

  readBytes(path: string): Buffer {
    const real = this.resolve(path)
    const stats = unlessMissing(() => statSync(real))
    if (!stats?.isFile()) throw new Refusal('not-found', `There is no file at ${path}.`)
    if (stats.size > SIZE_LIMIT_MB * 1024 * 1024) {
      throw new Refusal(
        'too-large',
        `${path} is over ${SIZE_LIMIT_MB} MB, which is more than Specdesk reads.`,
      )
    }
    return readFileSync(real)
  }

  readText(path: string): string {
    try {
      return utf8.decode(this.readBytes(path))
    } catch (error) {
      if (!hasCode(error, 'ERR_ENCODING_INVALID_ENCODED_DATA')) throw error
      throw new Refusal(
        'unreadable',
        `${path} is not UTF-8 text. Save it as UTF-8 in an editor to read it here.`,
      )
    }
  }

  readTextIfPresent(path: string): string | null {
    return statOf(this.resolve(path)) ? this.readText(path) : null
  }

  /** Replaces the file in one step, so that a reader or a crash never meets half of it. */
  async write(path: string, content: string | Buffer): Promise<void> {
    const real = this.resolve(path)
    mkdirSync(dirname(real), { recursive: true })
    await onceReleased(() => writeFileAtomic(real, content))
  }

  remove(path: string): void {
    rmSync(this.resolve(path), { force: true })
  }

  private resolveInside(path: string, links = { left: MOST_LINKS }): string | null {
    return realPathWithin(this.root, path, (absolute) => {
      // Many of the files that are looked for are missing, and an error costs far more than a look.
      const real = existsSync(absolute) ? unlessMissing(() => realpathSync.native(absolute)) : null
      if (real !== null) return real
      const stats = unlessMissing(() => lstatSync(absolute, { throwIfNoEntry: false }))
      if (!stats?.isSymbolicLink() || links.left-- <= 0) return null
      // A link to nothing counts as its target, which a write through it would create.
      const target = resolve(realpathSync.native(dirname(absolute)), readlinkSync(absolute))
      return this.resolveInside(target, links) ?? dirname(this.root)
    })
  }
}

const statOf = (absolute: string): Stats | null =>
  unlessMissing(() => statSync(absolute, { throwIfNoEntry: false })) ?? null
