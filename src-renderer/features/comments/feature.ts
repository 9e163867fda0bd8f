import { defineAsyncComponent } from 'vue'
import type { Feature } from '@renderer/app/features'
import PendingBadge from './PendingBadge.vue'
import SpecComments from './SpecComments.vue'
import { useReviewStore } from './store'

export default {
  regions: [
    { region: 'spec.annotations', component: SpecComments },
    { region: 'spec.rail.badges', component: PendingBadge },
    { region: 'overview.sections', component: defineAsyncComponent(() => import('./AllComments.vue')) },
  ],
  commands() {
    const review = useReviewStore()
    return [
      {
        id: 'comments.add',
        title: 'Comment on a Line or the Selection',
        icon: 'comment',
        shortcut: 'Mod+Shift+M',
        available: () => Boolean(review.beginComment),
        run: () => review.beginComment?.(),
      },
    ]
  },
} satisfies Feature
