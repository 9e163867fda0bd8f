import type { Feature } from '@renderer/app/features'
import SpecPage from './SpecPage.vue'

export default { pages: { spec: SpecPage } } satisfies Feature
