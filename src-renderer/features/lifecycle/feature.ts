import type { Feature } from '@renderer/app/features'
import SpecFooter from './SpecFooter.vue'

export default { regions: [{ region: 'spec.footer', component: SpecFooter }] } satisfies Feature
