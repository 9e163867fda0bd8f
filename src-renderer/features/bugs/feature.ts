import { defineAsyncComponent } from 'vue'
import type { Feature } from '@renderer/app/features'

export default {
  regions: [
    {
      region: 'tests.reproductions',
      component: defineAsyncComponent(() => import('./ReproductionCard.vue')),
    },
  ],
} satisfies Feature
