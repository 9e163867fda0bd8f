import type { Token } from 'markdown-it'
import type { Definition } from '@core/documents/definitions'
import { headingId } from '@core/documents/heading-id'
import { imageTypeOf, localLinkOf } from '@core/documents/links'
import { languageOf } from '@core/documents/rules/fences'
import { resolveLink } from '@core/paths'
import type { WorkspaceFiles } from '../workspace/files'
import { highlighted } from './highlight'

export interface ExportContext {
  files: WorkspaceFiles
  /** The id of each exported document's section, by its path. */
  anchors: Map<string, string>
  definitions: Map<string, Definition>
}

/** Makes a document stand without its checkout: links stay within the page, and images are carried in it. */
export function makeSelfContained(tokens: Token[], path: string, context: ExportContext): void {
  const anchor = context.anchors.get(path)
  const defined = new Set(
    [...context.definitions.values()].flatMap((one) => (one.path === path ? one.line : [])),
  )
  for (const token of tokens) {
    const line = (token.map?.[0] ?? -1) + 1
    if (token.type === 'heading_open') token.attrSet('id', `${anchor}-${token.attrGet('id')}`)
    if (token.type === 'fence')
      token.meta = { ...token.meta, highlighted: highlighted(token.content, languageOf(token)) }
    for (const child of token.children ?? []) adaptInline(child, path, context)
    if (token.type === 'inline' && defined.delete(line))
      token.children?.unshift(targetOf(token, `${anchor}-line-${line}`))
  }
}

const targetOf = (like: Token, id: string): Token =>
  Object.assign(Object.create(like) as Token, {
    type: 'html_inline',
    content: `<span id="${id}"></span>`,
    meta: {},
  })

function adaptInline(token: Token, path: string, { files, anchors, definitions }: ExportContext): void {
  if (token.type === 'mark' && token.info === 'reference') {
    const found = definitions.get(token.content)
    token.attrs = []
    if (!found) return
    token.attrSet('href', `#${anchors.get(found.path)}-line-${found.line}`)
    token.attrSet('title', found.text)
    return
  }
  const link = token.attrs && localLinkOf(String(token.attrGet('href') ?? token.attrGet('src')))
  const target = link && (link.path === '' ? path : resolveLink(path, link.path))
  if (token.type === 'image') token.attrSet('src', (target && dataUrlOf(files, target)) ?? '')
  else if (token.type === 'link_open' && link) {
    const anchor = anchors.get(target ?? '')
    token.attrs = anchor
      ? [['href', link.fragment ? `#${anchor}-${headingId(link.fragment)}` : `#${anchor}`]]
      : []
  }
}

function dataUrlOf(files: WorkspaceFiles, path: string): string | null {
  const type = imageTypeOf(path)
  try {
    return type ? `data:${type};base64,${files.readBytes(path).toString('base64')}` : null
  } catch {
    // Its description shows in its place.
    return null
  }
}
