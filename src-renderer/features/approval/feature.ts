import { defineAsyncComponent } from 'vue'
import type { Spec } from '@core/specs/spec'
import type { Command, Feature } from '@renderer/app/features'
import { useOpenSpec } from '../viewer/store'
import ApprovalHost from './ApprovalHost.vue'
import ApproveButton from './ApproveButton.vue'
import BreachNotice from './BreachNotice.vue'
import { useApproval } from './store'

export default {
  regions: [
    { region: 'spec.footer.actions', order: 95, component: ApproveButton },
    { region: 'spec.notices', order: -5, component: BreachNotice },
    { region: 'tests.actions', component: defineAsyncComponent(() => import('./FreezeActions.vue')) },
    { region: 'window.overlays', component: ApprovalHost },
  ],
  commands() {
    const open = useOpenSpec()
    const approval = useApproval()
    const command = (
      [id, title, icon]: [string, string, string],
      applies: (spec: Spec) => boolean,
      run: (spec: Spec) => unknown,
    ): Command => ({
      id: `approval.${id}`,
      title: `Spec: ${title}`,
      icon,
      available: () => open.spec !== undefined && approval.isIdle(open.spec) && applies(open.spec),
      run: () => open.spec && run(open.spec),
    })
    return [
      command(['run', 'Approve and Run…', 'lock'], approval.isOffered, approval.ask),
      command(
        ['restore', 'Put Back the Frozen Tests', 'discard'],
        () => approval.breaches.some(({ path }) => path),
        approval.restore,
      ),
      command(
        ['lift', 'Lift a Freeze…', 'unlock'],
        () => approval.liftable.length > 0,
        (spec) => {
          const [only, another] = approval.liftable
          return only && !another ? approval.lift(spec, only.id) : open.show('tests')
        },
      ),
    ]
  },
} satisfies Feature
