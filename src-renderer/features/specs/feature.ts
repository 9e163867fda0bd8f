import type { Feature } from '@renderer/app/features'
import SpecTree from './SpecTree.vue'

export default {
  sidebarViews: [{ label: 'Specs', order: 0, component: SpecTree }],
} satisfies Feature
