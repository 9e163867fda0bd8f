import { defineAsyncComponent } from 'vue'
import { offersConverge } from '@core/proof/converge'
import type { Spec } from '@core/specs/spec'
import type { Command, Feature } from '@renderer/app/features'
import { useOpenSpec } from '../viewer/store'
import ConvergeButton from './ConvergeButton.vue'
import ConvergeNotice from './ConvergeNotice.vue'
import FlagFact from './FlagFact.vue'
import { useProof } from './store'

const hasTasks = ({ tasks }: Spec) => tasks.total > 0

const hasBegun = ({ tasks, record }: Spec) =>
  tasks.done > 0 || (record?.history.some(({ step }) => step === 'implement') ?? false)

export default {
  specViews: [
    {
      id: 'changes',
      label: 'Changes',
      icon: 'diff',
      section: 'Proof',
      order: 20,
      component: defineAsyncComponent(() => import('./ChangesPage.vue')),
      available: hasBegun,
    },
    {
      id: 'checks',
      label: 'Checks',
      icon: 'verified',
      section: 'Proof',
      order: 21,
      component: defineAsyncComponent(() => import('./ChecksPage.vue')),
      available: hasTasks,
    },
  ],
  regions: [
    { region: 'spec.facts', order: 50, component: FlagFact },
    { region: 'spec.footer.actions', component: ConvergeButton },
    { region: 'spec.notices', component: ConvergeNotice },
  ],
  commands() {
    const open = useOpenSpec()
    const proof = useProof()
    const onSpec = (
      id: string,
      title: string,
      icon: string,
      when: (spec: Spec) => boolean,
      run: (spec: Spec) => unknown,
    ): Command => ({
      id: `proof.${id}`,
      title: `Spec: ${title}`,
      icon,
      available: () => open.spec !== undefined && when(open.spec),
      run: () => open.spec && run(open.spec),
    })
    return [
      onSpec('changes', 'Show the Code Changes', 'diff', hasBegun, () => open.show('changes')),
      onSpec('rework', 'Send Code Comments to the Agent', 'send', hasBegun, proof.rework),
      onSpec('verify', 'Run the Checks', 'verified', hasTasks, (spec) => {
        open.show('checks')
        return proof.verify(spec)
      }),
      onSpec('converge', 'Converge', 'git-compare', offersConverge, proof.converge),
    ]
  },
} satisfies Feature
