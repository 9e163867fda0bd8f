import type { Feature } from '@renderer/app/features'
import { lifecycleCommands, lifecycleMenu } from './menu'
import QuietNotice from './QuietNotice.vue'
import RepairNotice from './RepairNotice.vue'
import SpecFooter from './SpecFooter.vue'
import StatusDialog from './StatusDialog.vue'

export default {
  regions: [
    { region: 'spec.footer', component: SpecFooter },
    { region: 'spec.notices', order: -2, component: RepairNotice },
    { region: 'spec.notices', order: -1, component: QuietNotice },
    { region: 'window.overlays', component: StatusDialog },
  ],
  specMenu: lifecycleMenu,
  commands: lifecycleCommands,
} satisfies Feature
