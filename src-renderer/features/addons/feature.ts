import { defineAsyncComponent } from 'vue'
import type { Feature } from '@renderer/app/features'
import { showSpecKit } from './setup'

export default {
  pages: { 'spec-kit': defineAsyncComponent(() => import('./SpecKitPage.vue')) },
  regions: [
    {
      region: 'home.sections',
      order: 90,
      component: defineAsyncComponent(() => import('./SpecKitHint.vue')),
    },
  ],
  commands: () => [
    { id: 'addons.show', title: 'Set Up Spec Kit and Add-ons', icon: 'extensions', run: showSpecKit },
  ],
} satisfies Feature
