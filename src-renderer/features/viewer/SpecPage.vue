<script setup lang="ts">
import { computed } from 'vue'
import { isMarkdown, joinPath } from '@core/paths'
import { railFilesOf } from '@core/specs/documents'
import FeatureRegion from '@renderer/app/FeatureRegion.vue'
import { useNavigation } from '@renderer/app/navigation'
import UiEmpty from '@renderer/ui/UiEmpty.vue'
import UiNotice from '@renderer/ui/UiNotice.vue'
import DocumentView from '../document/DocumentView.vue'
import DocumentRail from './DocumentRail.vue'
import { useHeaderFacts } from './header-facts'
import PendingStep from './PendingStep.vue'
import SpecHeader from './SpecHeader.vue'
import StaleNotice from './StaleNotice.vue'
import { useOpenSpec } from './store'

const open = useOpenSpec()
const navigation = useNavigation()
const header = useHeaderFacts(() => open.spec)

const view = computed(() => open.views.find(({ id }) => id === open.part))

/** The document to show. An action shows the last document before it, which is what it works from. */
const file = computed(() => {
  const steps = open.spec?.steps ?? []
  const action = steps.findIndex(({ name, expectedFile }) => !expectedFile && name === open.part)
  const source =
    steps.slice(0, action).findLast(({ expectedFile }) => expectedFile) ??
    steps.find(({ expectedFile }) => expectedFile)
  const wanted = action < 0 ? open.part : source?.expectedFile
  return wanted && { name: wanted, exists: railFilesOf(steps).includes(wanted) }
})
</script>

<template>
  <div v-if="open.spec" class="spec-page">
    <SpecHeader :spec="open.spec" :facts="header" class="header" />
    <DocumentRail :spec="open.spec" />
    <div class="content">
      <div class="notices">
        <UiNotice v-for="problem in open.spec.problems" :key="problem" tone="bad">{{ problem }}</UiNotice>
        <StaleNotice
          v-if="!view && file && file.exists"
          :key="joinPath(open.spec.path, file.name)"
          :spec="open.spec"
          :file="file.name"
        />
        <FeatureRegion region="spec.notices" :spec="open.spec" />
      </div>
      <component :is="view.component" v-if="view" :key="open.spec.path" :spec="open.spec" />
      <DocumentView
        v-else-if="file && file.exists"
        :key="joinPath(open.spec.path, file.name)"
        :path="joinPath(open.spec.path, file.name)"
        :line="navigation.place.subject === open.spec.path ? navigation.place.line : undefined"
        :header="header"
      >
        <FeatureRegion
          v-if="isMarkdown(file.name)"
          region="spec.annotations"
          :spec="open.spec"
          :file="file.name"
        />
      </DocumentView>
      <PendingStep v-else-if="file" :spec="open.spec" :file="file.name" />
    </div>
    <FeatureRegion region="spec.footer" :spec="open.spec" />
  </div>
  <UiEmpty v-else-if="open.error" icon="question" title="This spec is not here any more">
    Its folder was moved or deleted, or it is on another branch. Choose another from the list.
  </UiEmpty>
</template>

<style scoped>
.spec-page {
  position: relative;
  display: grid;
  grid-template: auto minmax(0, 1fr) / 188px minmax(0, 1fr);
  height: 100%;
}
.header {
  grid-column: 1 / -1;
}
.content {
  display: flex;
  flex-direction: column;
  overflow-y: auto;
}
/* Notices in a low window would leave it no height. */
.content > :deep(.notices ~ *) {
  min-height: 80px;
}
/* What takes the focus is scrolled clear of the floating footer. */
@container page (width >= 760px) {
  .content :deep(.scroller) {
    scroll-padding-bottom: 72px;
  }
}
.notices {
  display: grid;
  gap: 6px;
  padding: 14px 28px 0;
}
.notices:empty {
  display: none;
}
@container page (width < 760px) {
  .spec-page {
    grid-template: auto auto minmax(0, 1fr) / minmax(0, 1fr);
  }
}
</style>
