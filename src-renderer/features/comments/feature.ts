import type { Feature } from '@renderer/app/features'
import SpecComments from './SpecComments.vue'

export default { regions: [{ region: 'spec.annotations', component: SpecComments }] } satisfies Feature
