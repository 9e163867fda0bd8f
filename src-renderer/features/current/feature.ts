import type { Feature } from '@renderer/app/features'
import { useOpenSpec } from '../viewer/store'
import CommitOffer from './CommitOffer.vue'
import CurrentStatus from './CurrentStatus.vue'
import { useCurrent } from './store'

export default {
  regions: [
    { region: 'status.start', component: CurrentStatus },
    { region: 'spec.notices', order: 20, component: CommitOffer },
  ],
  specMenu([spec, ...others]) {
    if (!spec || others.length > 0) return []
    const current = useCurrent()
    const canBeCurrent = spec.format === 'speckit' && spec.path !== current.spec?.path
    return [
      ...(canBeCurrent ? [{ label: 'Make Current', icon: 'target', run: () => current.choose(spec) }] : []),
      { label: 'Commit Planning Files…', icon: 'git-commit', run: () => current.commitPlanning(spec.path) },
    ]
  },
  commands() {
    const current = useCurrent()
    const open = useOpenSpec()
    return [
      {
        id: 'current.choose',
        title: 'Make This the Current Feature',
        icon: 'target',
        available: () => open.spec?.format === 'speckit',
        run: () => open.spec && current.choose(open.spec),
      },
      {
        id: 'current.clear',
        title: 'Clear the Current Feature',
        icon: 'target',
        available: () => current.feature?.source?.endsWith('feature.json') ?? false,
        run: current.clear,
      },
      {
        id: 'current.commit',
        title: 'Commit Planning Files…',
        icon: 'git-commit',
        available: () => open.spec !== undefined,
        run: () => open.spec && current.commitPlanning(open.spec.path),
      },
    ]
  },
} satisfies Feature
