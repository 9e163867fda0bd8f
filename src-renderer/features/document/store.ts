import { defineStore } from 'pinia'
import { ref } from 'vue'
import { api } from '@renderer/app/api'
import { useToasts } from '@renderer/app/toasts'
import type { Scope } from './scope'

/** The document on screen, as commands and buttons outside it need it. */
export interface ShownDocument {
  path: string
  scope?: Scope
  editing: boolean
  canEdit: boolean
  edit: () => void
  find: () => void
  /** Scrolls to a line, in a way that Back undoes. */
  jumpTo: (line: number) => void
}

export const useReader = defineStore('reader', () => {
  const shown = ref<ShownDocument>()
  const outlineHasSubsections = ref(false)

  async function openInEditor(path: string, line?: number, scope?: Scope) {
    if ((await api.desktop.openInEditor({ path, line, scope })) === 'revealed')
      useToasts().show({
        message: 'No editor was found, so the file is shown in its folder. Set editorCommand to choose one.',
      })
  }

  return { shown, outlineHasSubsections, openInEditor }
})
