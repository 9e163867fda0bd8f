import { statSync } from 'node:fs'
import { sha256 } from '../system/digest'
import { userPath } from '../system/locations'

/** The path of a folder's caches, without an ending. */
export const cachePathOf = (root: string): string => userPath('cache', sha256(root).slice(0, 16))

/** Any new build may read the same files differently. */
export const cacheVersion = (): string => String(statSync(import.meta.filename).ctimeMs)
