import type { Feature } from '@renderer/app/features'
import { keepFocus, moveToArea } from '@renderer/ui/focus'

export default {
  commands() {
    keepFocus()
    return [
      {
        id: 'focus.next',
        title: 'Go to the Next Part of the Window',
        icon: 'arrow-right',
        shortcut: 'F6',
        run: () => moveToArea(1),
      },
      {
        id: 'focus.previous',
        title: 'Go to the Previous Part of the Window',
        icon: 'arrow-left',
        shortcut: 'Shift+F6',
        run: () => moveToArea(-1),
      },
    ]
  },
} satisfies Feature
