import type { Feature } from '@renderer/app/features'
import RunStatus from './RunStatus.vue'

export default { regions: [{ region: 'status.end', component: RunStatus }] } satisfies Feature
