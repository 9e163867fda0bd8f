import { defineAsyncComponent } from 'vue'
import type { Feature } from '@renderer/app/features'
import { useNavigation } from '@renderer/app/navigation'

export default {
  pages: { settings: defineAsyncComponent(() => import('./SettingsPage.vue')) },
  commands: () => [
    {
      id: 'settings.open',
      title: 'Settings',
      icon: 'gear',
      shortcut: 'Mod+,',
      statusBarOrder: 2,
      run: () => useNavigation().go({ page: 'settings' }),
    },
  ],
} satisfies Feature
