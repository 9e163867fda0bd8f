import { defineAsyncComponent } from 'vue'
import type { Feature } from '@renderer/app/features'
import { useNavigation } from '@renderer/app/navigation'
import { useSpecWorkflow } from '../workflows/store'

export default {
  pages: { workflows: defineAsyncComponent(() => import('./BuilderPage.vue')) },
  commands: () => [
    {
      id: 'workflows.builder',
      title: 'Workflow Builder',
      icon: 'type-hierarchy',
      statusBarOrder: 1,
      run: () => useNavigation().go({ page: 'workflows', subject: useSpecWorkflow().workflow?.name }),
    },
  ],
} satisfies Feature
