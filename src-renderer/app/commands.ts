import { defineStore } from 'pinia'
import { markRaw } from 'vue'
import { onEvent } from './api'
import { features, type Command } from './features'
import { useSession } from './session'

export const useCommands = defineStore('commands', () => {
  const session = useSession()
  const all = features.flatMap((feature) => feature.commands?.() ?? [])

  const available = (): Command[] => all.filter((command) => command.available?.() ?? true)

  const run = (id: string) =>
    available()
      .find((command) => command.id === id)
      ?.run()

  function shortcutOf({ key, ctrlKey, metaKey, altKey, shiftKey }: KeyboardEvent): string {
    const held = [(session.onMac ? metaKey : ctrlKey) && 'Mod', altKey && 'Alt', shiftKey && 'Shift']
    return [...held.filter(Boolean), key].join('+').toLowerCase()
  }

  function onKey(event: KeyboardEvent) {
    if (event.defaultPrevented || document.querySelector('dialog[open]')) return
    const isTyped = event.key.length === 1 && !event.ctrlKey && !event.metaKey && !event.altKey
    if (
      isTyped &&
      (event.target as Element).closest('input, textarea, select, [contenteditable], [role=menu]')
    )
      return
    const command = available().find(({ shortcut }) => shortcut?.toLowerCase() === shortcutOf(event))
    if (!command) return
    event.preventDefault()
    return command.run()
  }

  window.addEventListener('keydown', onKey)
  onEvent('window.command', run)
  return { all: markRaw(all), available, run }
})
