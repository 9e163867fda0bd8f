// Paths inside a workspace are relative to its root and use `/` on every system. The root itself is ''.

export const joinPath = (...parts: string[]): string => parts.filter(Boolean).join('/')

export const nameOf = (path: string): string => path.slice(path.lastIndexOf('/') + 1)

export const parentOf = (path: string): string => path.slice(0, Math.max(0, path.lastIndexOf('/')))

export const isWithin = (folder: string, path: string): boolean =>
  folder === '' || path === folder || path.startsWith(`${folder}/`)

export const relativeTo = (folder: string, path: string): string =>
  folder === '' ? path : path.slice(folder.length + 1)

export const isMarkdown = (path: string): boolean => /\.md$/i.test(path)

/** Windows keeps these names for devices, and cannot check out a repository that has one. */
export const isDeviceName = (name: string): boolean => /^(?:con|prn|aux|nul|com\d|lpt\d)$/i.test(name)

/** Where a link in the document at `from` leads, or null when it leaves the workspace. */
export function resolveLink(from: string, link: string): string | null {
  const parts = link.startsWith('/') ? [] : from.split('/').slice(0, -1)
  for (const part of link.split('/')) {
    if (part === '..') {
      if (parts.pop() === undefined) return null
    } else if (part !== '' && part !== '.') parts.push(part)
  }
  return parts.join('/')
}

/** Whether a `files.changed` event may concern this file or folder. */
export const touches = (changed: string[] | null, path: string): boolean =>
  changed === null || changed.some((other) => isWithin(other, path) || isWithin(path, other))
