import type { Feature } from '@renderer/app/features'
import HomePage from './HomePage.vue'

export default { pages: { home: HomePage } } satisfies Feature
