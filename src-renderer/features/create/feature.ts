import { defineAsyncComponent } from 'vue'
import type { Feature } from '@renderer/app/features'
import NewSpecButton from './NewSpecButton.vue'
import NewSpecHost from './NewSpecHost.vue'
import { SHORT_PATH_IDS, SHORT_PATHS } from './short-paths'
import { useNewSpec } from './store'

export default {
  regions: [
    { region: 'sidebar.actions', component: NewSpecButton },
    { region: 'window.overlays', component: NewSpecHost },
    {
      region: 'create.actions',
      order: 80,
      component: defineAsyncComponent(() => import('./ShortPathButtons.vue')),
    },
  ],
  commands: () => [
    {
      id: 'spec.new',
      title: 'New Spec…',
      icon: 'add',
      shortcut: 'Mod+N',
      run: () => useNewSpec().show(),
    },
    ...SHORT_PATH_IDS.map((path) => ({
      id: `spec.new.${path}`,
      title: `New ${SHORT_PATHS[path].label}…`,
      icon: SHORT_PATHS[path].icon,
      run: () => useNewSpec().show(path),
    })),
  ],
} satisfies Feature
