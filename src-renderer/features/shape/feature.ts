import { defineAsyncComponent } from 'vue'
import type { Feature } from '@renderer/app/features'

export default {
  regions: [
    { region: 'create.tools', component: defineAsyncComponent(() => import('./ShapeDescription.vue')) },
  ],
} satisfies Feature
