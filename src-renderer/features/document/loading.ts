import { gathered, type PartedDocument } from '@core/documents/parts'
import { touches } from '@core/paths'
import { bridge } from '@renderer/app/api'
import { documentsIn, type Scope } from './scope'

let ahead: { path: string; document: Promise<PartedDocument> } | undefined

const load = (path: string, scope?: Scope, earlier?: PartedDocument) =>
  gathered((known) => documentsIn(scope).read({ path, known }), earlier)

/** Starts on a document that is about to be shown, so that it arrives with the page around it. */
export function loadAhead(path: string | undefined): Promise<unknown> | undefined {
  ahead = path === undefined ? undefined : { path, document: load(path) }
  // Whoever takes it meets the failure.
  return ahead?.document.catch(() => undefined)
}

bridge.on('files.changed', (changed) => {
  if (ahead && touches(changed, ahead.path)) ahead = undefined
})

/** @param earlier What the page has of it, which is not sent again. */
export function loadDocument(path: string, scope?: Scope, earlier?: PartedDocument): Promise<PartedDocument> {
  const taken = ahead?.path === path && scope !== 'user' ? ahead.document : undefined
  ahead = undefined
  return taken ?? load(path, scope, earlier)
}
