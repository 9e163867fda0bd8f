import type { Feature } from '@renderer/app/features'
import CommandPicker from './CommandPicker.vue'
import CreateButtons from './CreateButtons.vue'
import ExtraButtons from './ExtraButtons.vue'
import { useSpecWorkflow } from './store'
import WorkflowNotice from './WorkflowNotice.vue'

export default {
  regions: [
    { region: 'spec.footer.actions', component: ExtraButtons },
    { region: 'spec.notices', order: 50, component: WorkflowNotice },
    { region: 'create.actions', order: -1, component: CreateButtons },
    { region: 'window.overlays', component: CommandPicker },
  ],
  commands() {
    const workflow = useSpecWorkflow()
    return [
      {
        id: 'workflows.command',
        title: 'Run a Custom Command…',
        icon: 'terminal',
        available: () => workflow.commands.length > 0,
        run: () => (workflow.choosing = true),
      },
    ]
  },
} satisfies Feature
