import { defineAsyncComponent } from 'vue'
import { api } from '@renderer/app/api'
import type { Command, Feature } from '@renderer/app/features'
import { useNavigation } from '@renderer/app/navigation'
import { useReviewStore } from '../comments/store'
import { useOpenSpec } from '../viewer/store'
import { keepRevision, refine, undoRevision } from './actions'
import SpecRefine from './SpecRefine.vue'
import SpecRevision from './SpecRevision.vue'
import { useChanges } from './store'
import UnreviewedChanges from './UnreviewedChanges.vue'

function commands(): Command[] {
  const review = useReviewStore()
  const changes = useChanges()
  const onSubject = (act: (spec: string) => unknown) => () => review.subject && act(review.subject)
  const isReady = () => review.revision?.state === 'ready'
  const isUnreviewed = () => Boolean(changes.shown?.markReviewed)
  return [
    {
      id: 'revisions.refine',
      title: 'Refine with the Pending Comments',
      icon: 'comment-discussion',
      available: () => review.waiting.length > 0,
      run: onSubject(refine),
    },
    {
      id: 'revisions.keep',
      title: 'Keep the Revision',
      icon: 'check',
      available: isReady,
      run: onSubject(keepRevision),
    },
    {
      id: 'revisions.undo',
      title: 'Undo the Revision',
      icon: 'discard',
      available: isReady,
      run: onSubject(undoRevision),
    },
    {
      id: 'revisions.redo',
      title: 'Redo the Revision',
      icon: 'redo',
      available: () => review.revision?.state === 'undone',
      run: onSubject((spec) => api.revisions.redo({ spec })),
    },
    {
      id: 'revisions.next',
      title: 'Go to the Next Change',
      icon: 'arrow-down',
      shortcut: 'F7',
      available: () => Boolean(changes.shown),
      run: () => changes.shown?.goToNext(),
    },
    {
      id: 'revisions.words',
      title: 'Show or Hide What Changed Since I Last Reviewed',
      icon: 'diff',
      available: isUnreviewed,
      run: () => (changes.showWords = !changes.showWords),
    },
    {
      id: 'revisions.reviewed',
      title: 'Mark This Document Reviewed',
      icon: 'eye',
      available: isUnreviewed,
      run: () => changes.shown?.markReviewed?.(),
    },
    {
      id: 'revisions.history',
      title: 'Show the History of the Requirements',
      icon: 'history',
      available: () => useNavigation().place.page === 'spec',
      run: () => useOpenSpec().show('history'),
    },
  ]
}

export default {
  regions: [
    { region: 'spec.footer.actions', order: 10, component: SpecRefine },
    { region: 'spec.facts', order: 90, component: UnreviewedChanges },
    { region: 'spec.notices', component: SpecRevision },
  ],
  specViews: [
    {
      id: 'history',
      label: 'History',
      icon: 'history',
      section: 'Proof',
      order: 29,
      component: defineAsyncComponent(() => import('./HistoryView.vue')),
    },
  ],
  commands,
} satisfies Feature
