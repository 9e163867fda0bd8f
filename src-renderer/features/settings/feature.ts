import { defineAsyncComponent } from 'vue'
import type { Feature } from '@renderer/app/features'
import { useNavigation } from '@renderer/app/navigation'
import SettingsButton from './SettingsButton.vue'

export default {
  pages: { settings: defineAsyncComponent(() => import('./SettingsPage.vue')) },
  regions: [{ region: 'status.end', order: 100, component: SettingsButton }],
  commands: () => [
    {
      id: 'settings.open',
      title: 'Settings',
      icon: 'gear',
      shortcut: 'Mod+,',
      run: () => useNavigation().go({ page: 'settings' }),
    },
  ],
} satisfies Feature
