import { headingId } from '@core/documents/heading-id'
import { resolveLink } from '@core/paths'
import { Refusal } from '@core/refusal'
import { api } from '@renderer/app/api'
import { useSpecs } from '../specs/store'

const HAS_SCHEME = /^(?:[a-z][a-z\d+.-]*:|\/\/)/i

/** The path in a link, or null when it points to another machine. */
export const localPathOf = (href: string): string | null =>
  HAS_SCHEME.test(href) ? null : decodeURIComponent(href.replace(/[?#].*/, ''))

/** Follows a link in the document at `path`: to the browser, to a heading, or to another document. */
export async function followLink(path: string, href: string): Promise<void> {
  const link = localPathOf(href)
  if (link === null) return api.desktop.openLink({ url: href })
  if (link === '')
    return document.getElementById(headingId(decodeURIComponent(href.slice(1))))?.scrollIntoView()
  const target = resolveLink(path, link)
  if (target === null) throw new Refusal('outside-folder', `${link} is outside the open folder.`)
  useSpecs().openDocument(target)
}
