import type { Feature } from '@renderer/app/features'
import { useNavigation } from '@renderer/app/navigation'
import HomeEntry from './HomeEntry.vue'
import HomePage from './HomePage.vue'

export default {
  pages: { home: HomePage },
  regions: [{ region: 'sidebar.top', order: 10, component: HomeEntry }],
  commands: () => [
    {
      id: 'home.show',
      title: 'Go to Home',
      icon: 'inbox',
      shortcut: 'Mod+Shift+H',
      run: () => useNavigation().go({ page: 'home' }),
    },
  ],
} satisfies Feature
