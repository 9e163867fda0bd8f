import { defineAsyncComponent } from 'vue'
import type { Feature } from '@renderer/app/features'
import { useNavigation } from '@renderer/app/navigation'
import { useSpecWorkflow } from '../workflows/store'
import BuilderButton from './BuilderButton.vue'

export default {
  pages: { workflows: defineAsyncComponent(() => import('./BuilderPage.vue')) },
  regions: [{ region: 'status.end', order: 90, component: BuilderButton }],
  commands: () => [
    {
      id: 'workflows.builder',
      title: 'Workflow Builder',
      icon: 'type-hierarchy',
      run: () => useNavigation().go({ page: 'workflows', subject: useSpecWorkflow().workflow?.name }),
    },
  ],
} satisfies Feature
