import type { Feature } from '@renderer/app/features'
import CommentLayer from './CommentLayer.vue'

export default { regions: [{ region: 'spec.annotations', component: CommentLayer }] } satisfies Feature
