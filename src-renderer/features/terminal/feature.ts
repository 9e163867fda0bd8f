import type { Feature } from '@renderer/app/features'
import { useRuns } from '../runs/store'
import TerminalPanel from './TerminalPanel.vue'

export default {
  regions: [{ region: 'window.panel', component: TerminalPanel }],
  commands() {
    const runs = useRuns()
    return [
      {
        id: 'terminal.toggle',
        title: 'Show or Hide Terminals',
        icon: 'terminal',
        shortcut: 'Mod+J',
        run: () => (runs.panelOpen = !runs.panelOpen),
      },
    ]
  },
} satisfies Feature
