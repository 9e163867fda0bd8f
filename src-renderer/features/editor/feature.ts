import type { Feature } from '@renderer/app/features'
import { useEditor } from './store'

export default {
  commands() {
    const editor = useEditor()
    const available = () => editor.open !== undefined
    return [
      {
        id: 'editor.save',
        title: 'Save Document',
        icon: 'save',
        shortcut: 'Mod+S',
        available,
        run: () => editor.open?.save(),
      },
      {
        id: 'editor.cancel',
        title: 'Stop Editing',
        icon: 'close',
        available,
        run: () => editor.open?.cancel(),
      },
    ]
  },
} satisfies Feature
