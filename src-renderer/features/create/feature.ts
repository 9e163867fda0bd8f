import { defineAsyncComponent } from 'vue'
import type { Feature } from '@renderer/app/features'
import NewSpecButton from './NewSpecButton.vue'
import NewSpecHost from './NewSpecHost.vue'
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
  ],
} satisfies Feature
