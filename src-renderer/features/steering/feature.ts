import { defineAsyncComponent } from 'vue'
import type { Feature } from '@renderer/app/features'
import SteeringDialogHost from './SteeringDialogHost.vue'
import { isDocument, useSteering } from './store'

export default {
  sidebarViews: [
    { label: 'Steering', order: 2, component: defineAsyncComponent(() => import('./SteeringTree.vue')) },
  ],
  pages: { steering: defineAsyncComponent(() => import('./SteeringPage.vue')) },
  regions: [{ region: 'window.overlays', component: SteeringDialogHost }],
  commands() {
    const steering = useSteering()
    const available = () => steering.shown !== undefined && isDocument(steering.shown)
    return [
      {
        id: 'steering.new',
        title: 'New Steering Document…',
        icon: 'compass',
        run: () => (steering.form = {}),
      },
      {
        id: 'steering.refine',
        title: 'Refine Steering Document…',
        icon: 'sparkle',
        available,
        run: () => (steering.form = { path: steering.shown?.path }),
      },
      {
        id: 'steering.delete',
        title: 'Delete Steering Document…',
        icon: 'trash',
        available,
        run: () => steering.shown && steering.remove(steering.shown),
      },
    ]
  },
} satisfies Feature
