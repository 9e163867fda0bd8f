import type { Feature } from '@renderer/app/features'
import NewSpecButton from './NewSpecButton.vue'
import NewSpecDialog from './NewSpecDialog.vue'
import { useNewSpec } from './store'

export default {
  regions: [
    { region: 'sidebar.actions', component: NewSpecButton },
    { region: 'window.overlays', component: NewSpecDialog },
  ],
  commands: () => [
    {
      id: 'spec.new',
      title: 'New Spec…',
      icon: 'add',
      shortcut: 'Mod+N',
      run: () => (useNewSpec().open = true),
    },
  ],
} satisfies Feature
