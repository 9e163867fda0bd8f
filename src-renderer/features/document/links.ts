import { headingId } from '@core/documents/heading-id'
import { localLinkOf } from '@core/documents/links'
import { isMarkdown, isWithin, relativeTo, resolveLink } from '@core/paths'
import { outcomeOf, Refusal } from '@core/refusal'
import { railFilesOf } from '@core/specs/documents'
import { api } from '@renderer/app/api'
import { useSession } from '@renderer/app/session'
import { useSpecs } from '../specs/store'
import { useReader } from './store'

/** Where the window can load a workspace's image from. */
export const imageUrlOf = (path: string): string =>
  `${useSession().launch?.filesOrigin}/${path.split('/').map(encodeURIComponent).join('/')}`

/** The spec whose folder holds a path. */
export const specHolding = (path: string): string | undefined =>
  [...useSpecs().byPath.keys()].find((folder) => isWithin(folder, path))

/** Follows a link in the document at `from`: to the browser, to a heading, or to a file. */
export async function followLink(from: string, href: string): Promise<void> {
  const link = localLinkOf(href)
  if (!link) return api.desktop.openLink({ url: href })
  const target = link.path === '' ? from : resolveLink(from, link.path)
  if (target === null) throw new Refusal('outside-folder', `${link.path} is outside the open folder.`)
  // Agents often write a link from the top of the repository, with no slash before it.
  const path = (await outcomeOf(() => api.documents.kindOf({ path: target }))).ok
    ? target
    : await fromTopOr(link.path, target)
  return showFile(path, link.line ?? (await lineOfHeading(path, link.fragment)))
}

/** Only for a path with a folder in it: a bare `plan.md` elsewhere is another file of the same name. */
async function fromTopOr(path: string, missing: string): Promise<string> {
  const isThere = /^[^./][^/]*\//.test(path) && (await outcomeOf(() => api.documents.kindOf({ path }))).ok
  return isThere ? path : missing
}

async function lineOfHeading(path: string, fragment: string): Promise<number | undefined> {
  if (!fragment || !isMarkdown(path)) return undefined
  const { headings } = await api.documents.read({ path })
  return headings.find(({ id }) => id === headingId(fragment))?.line
}

/** Shows any workspace path: in its spec when it is one of that spec's documents, and otherwise by itself. */
export async function showFile(path: string, line?: number): Promise<void> {
  const { shown } = useReader()
  if (shown?.path === path && !shown.editing) return shown.jumpTo(line ?? 1)
  const spec = specHolding(path)
  if (spec === path) return useSpecs().open(spec)
  if ((await api.documents.kindOf({ path })) === 'folder') return api.desktop.reveal({ path })
  if (spec && railFilesOf((await api.specs.show({ spec })).steps).includes(relativeTo(spec, path)))
    return useSpecs().open(spec, relativeTo(spec, path), line)
  await useSpecs().openElsewhere(path, line)
}
