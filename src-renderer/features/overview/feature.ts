import { defineAsyncComponent } from 'vue'
import { hasRecordedRun } from '@core/record/overview'
import type { Spec } from '@core/specs/spec'
import type { Feature } from '@renderer/app/features'
import { useSession } from '@renderer/app/session'
import { useOpenSpec } from '../viewer/store'
import RunStrip from './RunStrip.vue'

const hasOverview = ({ record, requirements, tasks }: Spec) =>
  record !== null || (requirements.length > 0 && tasks.total > 0)

export default {
  specViews: [
    {
      id: 'overview',
      label: 'Overview',
      icon: 'book',
      component: defineAsyncComponent(() => import('./OverviewPage.vue')),
      available: hasOverview,
      opensFirst: ({ record }) =>
        useSession().workspace?.settings['viewer.activityPanel'] !== false && hasRecordedRun(record),
    },
  ],
  regions: [{ region: 'spec.facts', order: -1, component: RunStrip }],
  commands() {
    const open = useOpenSpec()
    const available = () => open.spec !== undefined && hasOverview(open.spec)
    return [
      {
        id: 'overview.show',
        title: 'Spec: Show the Overview',
        icon: 'book',
        available,
        run: () => open.show('overview'),
      },
    ]
  },
} satisfies Feature
