import { api } from '@renderer/app/api'
import type { Command, Feature } from '@renderer/app/features'
import { useSidebar } from '@renderer/app/sidebar'
import PaletteBox from './PaletteBox.vue'
import SearchPage from './SearchPage.vue'
import { usePalette } from './store'

function commands(): Command[] {
  const palette = usePalette()
  const sidebar = useSidebar()
  return [
    {
      id: 'palette.open',
      title: 'Search or Run a Command',
      shortcut: 'Mod+K',
      run: () => (palette.open = true),
    },
    {
      id: 'search.show',
      title: 'Search All Specs',
      icon: 'search',
      shortcut: 'Mod+Shift+F',
      run: () => palette.search(),
    },
    { id: 'folder.open', title: 'Open Folder…', icon: 'folder-opened', run: () => api.desktop.pickFolder() },
    { id: 'folder.sample', title: 'Open the Sample', icon: 'beaker', run: () => api.desktop.openSample() },
    ...sidebar.views.map(({ label }) => ({
      id: `sidebar.${label.toLowerCase()}`,
      title: `Show ${label} in the Sidebar`,
      icon: 'layout-sidebar-left',
      available: () => sidebar.view?.label !== label,
      run: () => sidebar.show(label),
    })),
  ]
}

export default {
  // Not loaded on demand, or what is typed right after its shortcut would be lost.
  pages: { search: SearchPage },
  regions: [{ region: 'sidebar.top', order: -10, component: PaletteBox }],
  commands,
} satisfies Feature
