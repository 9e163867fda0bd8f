import { defineAsyncComponent } from 'vue'
import type { Feature } from '@renderer/app/features'

export default {
  regions: [
    { region: 'create.actions', order: 79, component: defineAsyncComponent(() => import('./BugButton.vue')) },
    {
      region: 'tests.reproductions',
      component: defineAsyncComponent(() => import('./ReproductionCard.vue')),
    },
  ],
} satisfies Feature
