import { realpathSync } from 'node:fs'
import { extname, join } from 'node:path'
import { protocol } from 'electron'
import { imageTypeOf } from '@core/documents/links'
import { appRoot } from '../system/locations'
import { WorkspaceFiles } from '../workspace/files'
import { APP_ORIGIN, SCHEME } from './origin'
import type { Windows } from './windows'

const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  // xterm and mermaid insert style elements.
  "style-src 'self' 'unsafe-inline'",
  "font-src 'self'",
  `img-src 'self' data: ${SCHEME}:`,
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ')

const PAGE_TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.woff2': 'font/woff2',
  '.ttf': 'font/ttf',
}

export function registerScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, codeCache: true } },
  ])
}

/** Serves the page from the app's origin, and a workspace's images, and nothing else of it, from an origin of its own. */
export function serveFiles(windows: Windows): void {
  const page = new WorkspaceFiles(realpathSync(join(appRoot, 'out/renderer')))
  protocol.handle(SCHEME, ({ url }) => {
    const { host, pathname } = new URL(url)
    const origin = `${SCHEME}://${host}`
    if (origin === APP_ORIGIN)
      return respond(page, pathname, PAGE_TYPES[extname(pathname)] ?? imageTypeOf(pathname))
    return respond(
      windows.find((window) => window.filesOrigin === origin)?.workspace?.files,
      pathname,
      imageTypeOf(pathname),
    )
  })
}

function respond(files: WorkspaceFiles | undefined, pathname: string, type: string | undefined): Response {
  const notFound = new Response(null, { status: 404 })
  if (!files || !type) return notFound
  try {
    const body = new Uint8Array(files.readBytes(decodeURIComponent(pathname.slice(1))))
    const headers = {
      'content-type': type,
      'content-security-policy': POLICY,
      'x-content-type-options': 'nosniff',
    }
    return new Response(body, { headers })
  } catch {
    return notFound
  }
}
