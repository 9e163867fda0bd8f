import { defineAsyncComponent } from 'vue'
import type { Feature } from '@renderer/app/features'

export default {
  regions: [
    { region: 'create.actions', component: defineAsyncComponent(() => import('./ShapeDescription.vue')) },
  ],
} satisfies Feature
