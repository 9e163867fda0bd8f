import { plural } from '@core/words'
import { api } from '@renderer/app/api'
import { useToasts } from '@renderer/app/toasts'
import { ensureTrust } from '@renderer/app/trust'
import { useRuns } from '../runs/store'

/** Sends what is pending, in one document or in all. */
export async function refine(spec: string, file?: string): Promise<void> {
  if (await ensureTrust()) useRuns().showTerminal((await api.revisions.refine({ spec, file })).id)
}

export async function keepRevision(spec: string): Promise<void> {
  const { applied } = await api.revisions.keep({ spec })
  useToasts().show({ message: applied > 0 ? `Kept, with ${plural(applied, 'comment')} applied` : 'Kept' })
}

export async function undoRevision(spec: string): Promise<void> {
  const { files } = await api.revisions.undo({ spec })
  useToasts().show({
    message: `Restored ${files.join(', ')}`,
    action: { label: 'Redo', run: () => api.revisions.redo({ spec }) },
  })
}
