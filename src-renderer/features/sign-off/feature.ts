import { defineAsyncComponent } from 'vue'
import type { Feature } from '@renderer/app/features'
import { useOpenSpec } from '../viewer/store'
import { signOffCommands } from './actions'
import SignOffFact from './SignOffFact.vue'
import SignOffLayer from './SignOffLayer.vue'
import SignOffNotice from './SignOffNotice.vue'
import { useSignOff } from './store'

export default {
  regions: [
    { region: 'spec.annotations', component: SignOffLayer },
    { region: 'spec.facts', order: -1, component: SignOffFact },
    { region: 'spec.notices', component: SignOffNotice },
  ],
  specViews: [
    {
      id: 'questions',
      label: 'Questions',
      icon: 'question',
      section: 'Review',
      component: defineAsyncComponent(() => import('./QuestionList.vue')),
      // It stays while it is open, so that the last answer does not pull the page away.
      available: () => useSignOff().questions.length > 0 || useOpenSpec().part === 'questions',
    },
  ],
  commands: signOffCommands,
} satisfies Feature
