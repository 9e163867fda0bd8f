import { defineStore } from 'pinia'
import type { Definition } from '@core/documents/definitions'
import { Refusal } from '@core/refusal'
import { api, onEvent } from '@renderer/app/api'
import { useNavigation } from '@renderer/app/navigation'
import { showFile, specHolding } from './links'
import { useReader } from './store'

/** What the ids on screen stand for. They are read at the first hover, and again after any change. */
export const useReferences = defineStore('references', () => {
  const navigation = useNavigation()
  const reader = useReader()
  let known: { scope: string; definitions: Promise<Definition[]> } | undefined
  onEvent('files.changed', () => (known = undefined))

  async function lookUp(id: string): Promise<Definition | undefined> {
    const { page, subject } = navigation.place
    const path = reader.shown?.path
    const spec = page === 'spec' ? subject : path && specHolding(path)
    const scope = spec ?? path
    if (!scope) return undefined
    if (known?.scope !== scope)
      known = { scope, definitions: api.documents.definitions({ spec, path }).catch(() => []) }
    return (await known.definitions).find((definition) => definition.id === id)
  }

  async function goTo(id: string) {
    const found = await lookUp(id)
    if (!found) throw new Refusal('not-found', `${id} is not defined in this spec.`)
    await showFile(found.path, found.line)
  }

  return { lookUp, goTo }
})
