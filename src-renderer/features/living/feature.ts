import { defineAsyncComponent } from 'vue'
import type { Layout } from '@core/living/capability'
import { wouldWrite } from '@core/living/reports'
import type { Command, Feature } from '@renderer/app/features'
import { useNavigation } from '@renderer/app/navigation'
import { useAdoption } from './adoption'
import FoldNotice from './FoldNotice.vue'
import FoldOverlay from './FoldOverlay.vue'
import { FOLD_VIEW, useFolds } from './folds'
import HomeDrift from './HomeDrift.vue'
import { canMove, useLiving } from './store'

function commands(): Command[] {
  const living = useLiving()
  const folds = useFolds()
  const moveTo = (layout: Layout, title: string): Command => ({
    id: `living.move.${layout}`,
    title,
    icon: 'arrow-swap',
    available: () => !!living.shown && canMove(living.shown) && living.shown.layout !== layout,
    run: () => living.shown && living.move(living.shown, layout),
  })
  const firstDrifting = () => living.drifting.find((one) => one === living.shown) ?? living.drifting[0]
  return [
    { id: 'living.adopt', title: 'Adopt Living Specs…', icon: 'library', run: () => useAdoption().begin() },
    {
      id: 'living.drift',
      title: 'Show Drift',
      icon: 'git-compare',
      available: () => living.drifting.length > 0,
      run: () => living.open(firstDrifting()?.spec ?? '', 'drift'),
    },
    {
      id: 'living.update',
      title: 'Update Living Spec to Match Code',
      icon: 'sync',
      available: () => living.drifting.some((one) => one === living.shown),
      run: () => living.shown && living.update(living.shown),
    },
    moveTo('central', 'Move Living Spec to the Central Folder'),
    moveTo('colocated', 'Move Living Spec Beside Its Code'),
    {
      id: 'living.fold',
      title: 'Fold into Living Specs…',
      icon: 'git-merge',
      available: () => !!folds.report && wouldWrite(folds.report),
      run: () => folds.report && folds.fold(folds.report.spec),
    },
    {
      id: 'living.unfold',
      title: 'Undo Fold',
      icon: 'discard',
      available: () => !!folds.report?.canUndo,
      run: () => folds.report && folds.undo(folds.report.spec),
    },
  ]
}

export default {
  pages: {
    living: defineAsyncComponent(() => import('./LivingPage.vue')),
    adopt: defineAsyncComponent(() => import('./AdoptPage.vue')),
  },
  sidebarViews: [
    { label: 'Living', order: 1, component: defineAsyncComponent(() => import('./LivingTree.vue')) },
  ],
  specViews: [
    {
      id: FOLD_VIEW,
      label: 'Deltas',
      icon: 'git-merge',
      section: 'Living specs',
      order: 40,
      component: defineAsyncComponent(() => import('./FoldView.vue')),
      available() {
        const { report } = useFolds()
        return (
          useNavigation().place.part === FOLD_VIEW ||
          (!!report && (report.capabilities.length > 0 || report.canUndo))
        )
      },
    },
  ],
  regions: [
    { region: 'home.sections', component: HomeDrift },
    { region: 'spec.notices', component: FoldNotice },
    { region: 'window.overlays', component: FoldOverlay },
  ],
  openDocument: (path, line) => useLiving().openDocument(path, line),
  commands,
} satisfies Feature
