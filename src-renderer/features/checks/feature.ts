import { defineAsyncComponent } from 'vue'
import type { Feature } from '@renderer/app/features'
import TaskListChecks from './TaskListChecks.vue'

export default {
  regions: [
    { region: 'spec.annotations', component: TaskListChecks },
    { region: 'create.notices', component: defineAsyncComponent(() => import('./DescriptionChecks.vue')) },
  ],
} satisfies Feature
