import { LRUCache } from 'lru-cache'
import type { Block } from '@core/documents/document'
import { inParts, type PartedDocument } from '@core/documents/parts'
import { renderFile } from '@core/documents/render'
import { sha256 } from '../system/digest'

interface Rendering {
  blocks: Block[]
  document: PartedDocument
}

/** The document on screen is asked for several times after each change, with the version that it is compared with. */
const recent = new LRUCache<string, Rendering>({ max: 3 })

/** It is kept by the text itself, so it cannot be out of date. */
export function renderingOf(path: string, text: string): Rendering {
  const key = `${path}\0${text}`
  const known = recent.get(key)
  if (known) return known
  const rendered = renderFile(path, text)
  const rendering = { blocks: rendered.blocks, document: inParts(rendered, sha256(key)) }
  recent.set(key, rendering)
  return rendering
}
