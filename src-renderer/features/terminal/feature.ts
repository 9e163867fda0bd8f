import { isLive } from '@core/runs/run'
import { api } from '@renderer/app/api'
import type { Command, Feature } from '@renderer/app/features'
import { useTerminals, type Tab } from './store'
import TerminalPanel from './TerminalPanel.vue'

const isRunning = ({ run }: Tab) => run !== undefined && isLive(run)

export default {
  regions: [{ region: 'window.panel', component: TerminalPanel }],
  commands() {
    const terminals = useTerminals()
    const onShown = (
      names: Pick<Command, 'id' | 'title' | 'icon'>,
      act: (tab: Tab) => unknown,
      applies: (tab: Tab) => boolean = () => true,
    ): Command => ({
      ...names,
      available: () => terminals.shown !== undefined && applies(terminals.shown),
      run: () => terminals.shown && act(terminals.shown),
    })
    return [
      {
        id: 'terminal.toggle',
        title: 'Show or Hide Terminals',
        icon: 'terminal',
        shortcut: 'Mod+J',
        run: terminals.toggle,
      },
      { id: 'terminal.new', title: 'New Shell', icon: 'add', shortcut: 'Mod+`', run: terminals.openShell },
      {
        id: 'terminal.resume',
        title: "Resume the Agent's Conversation",
        icon: 'debug-continue',
        available: () => terminals.resumable !== undefined,
        run: terminals.resume,
      },
      onShown({ id: 'terminal.next', title: 'Show the Next Terminal', icon: 'arrow-right' }, () => {
        terminals.step(1)
        terminals.ask('focus')
      }),
      onShown({ id: 'terminal.find', title: 'Find in Terminal', icon: 'search' }, () =>
        terminals.ask('find'),
      ),
      onShown({ id: 'terminal.copy', title: 'Copy from Terminal', icon: 'copy' }, () =>
        terminals.ask('copy'),
      ),
      onShown({ id: 'terminal.paste', title: 'Paste into Terminal', icon: 'clippy' }, () =>
        terminals.ask('paste'),
      ),
      onShown(
        { id: 'terminal.stop', title: 'Stop the Run', icon: 'debug-stop' },
        ({ id }) => api.terminals.stop({ id }),
        isRunning,
      ),
      onShown(
        { id: 'terminal.close', title: 'Close Terminal', icon: 'trash' },
        ({ id }) => api.terminals.close({ id }),
        (tab) => !isRunning(tab),
      ),
    ]
  },
} satisfies Feature
