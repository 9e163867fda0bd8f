const HAS_SCHEME = /^(?:[a-z][a-z\d+.-]*:|\/\/)/i

/** A link to something in the workspace. An empty path is the document itself. */
export interface LocalLink {
  path: string
  fragment: string
  /** From `file.ts#L12` or `file.ts:12`. */
  line?: number
}

/** Null for a link to another machine. */
export function localLinkOf(href: string): LocalLink | null {
  const [, path = '', suffix, fragment = ''] =
    /^([^?#]*?)(?::(\d+))?(?:\?[^#]*)?(?:#(.*))?$/s.exec(href) ?? []
  if (HAS_SCHEME.test(path)) return null
  const line = Number(suffix ?? /^L(\d+)/.exec(fragment)?.[1]) || undefined
  return { path: decoded(path), fragment: decoded(fragment), line }
}

function decoded(text: string): string {
  try {
    return decodeURIComponent(text)
  } catch {
    return text
  }
}

const IMAGE_TYPES: Record<string, string> = {
  png: 'image/png',
  jpg: 'image/jpeg',
  jpeg: 'image/jpeg',
  gif: 'image/gif',
  webp: 'image/webp',
  avif: 'image/avif',
  svg: 'image/svg+xml',
}

export const imageTypeOf = (path: string): string | undefined =>
  Object.entries(IMAGE_TYPES).find(([extension]) => path.toLowerCase().endsWith(`.${extension}`))?.[1]
