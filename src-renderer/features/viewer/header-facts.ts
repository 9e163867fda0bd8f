import { computed, type ComputedRef } from 'vue'
import type { Field } from '@core/documents/document'
import { joinPath } from '@core/paths'
import { filesOf } from '@core/specs/documents'
import type { Spec } from '@core/specs/spec'
import { api } from '@renderer/app/api'
import { useLiveQuery } from '@renderer/app/live-query'
import type { HeaderFacts } from '../document/folding'

/** What the header says of a spec: its record's facts, and then those under its first document's title. */
export function useHeaderFacts(spec: () => Spec | undefined): ComputedRef<HeaderFacts> {
  const firstDocument = computed(() => {
    const [file] = filesOf(spec()?.steps ?? [])
    return file && joinPath(spec()?.path ?? '', file)
  })
  const { value: read } = useLiveQuery(
    () => firstDocument.value,
    async (path) => ({ path, fields: await api.documents.fields({ path }) }),
  )
  const field = (wanted: Field['kind']) =>
    read.value?.path === firstDocument.value
      ? read.value?.fields.find(({ kind }) => kind === wanted)?.value
      : undefined
  return computed(() => ({
    title: spec()?.title ?? '',
    branch: spec()?.branch ?? field('branch'),
    date: field('date'),
  }))
}
