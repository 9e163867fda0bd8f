import { defineAsyncComponent } from 'vue'
import type { Feature } from '@renderer/app/features'
import { useOpenSpec } from '../viewer/store'
import { useProviders } from './providers'
import RunDialogs from './RunDialogs.vue'
import RunStatus from './RunStatus.vue'
import RunWithButton from './RunWithButton.vue'
import { useRuns } from './store'

export default {
  regions: [
    { region: 'status.end', component: RunStatus },
    { region: 'window.overlays', component: RunDialogs },
    { region: 'spec.footer.actions', order: 90, component: RunWithButton },
    {
      region: 'overview.sections',
      order: 90,
      component: defineAsyncComponent(() => import('./UsageSection.vue')),
    },
  ],
  commands() {
    const runs = useRuns()
    const providers = useProviders()
    const open = useOpenSpec()
    const nextRun = () => open.spec && runs.nextRunOf(open.spec)
    return [
      {
        id: 'runs.chooseAgents',
        title: 'Choose Provider, Model and Effort…',
        icon: 'agent',
        run: () => (providers.choosing = true),
      },
      {
        id: 'runs.startWith',
        title: 'Run Next Step with Options…',
        icon: 'settings',
        available: () => nextRun() !== undefined,
        run: () => (runs.sheet = nextRun()),
      },
    ]
  },
} satisfies Feature
