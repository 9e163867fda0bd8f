<script setup lang="ts">
import { computed } from 'vue'
import { plural } from '@core/words'
import { useSession } from '@renderer/app/session'
import { ensureTrust } from '@renderer/app/trust'
import UiButton from '@renderer/ui/UiButton.vue'
import UiEmpty from '@renderer/ui/UiEmpty.vue'
import DriftFile from './DriftFile.vue'
import LivingPane from './LivingPane.vue'
import { useLiving } from './store'

const { spec } = defineProps<{ spec: string }>()

/** With more files than this, each diff opens on request. */
const OPEN_AT_FIRST = 5

const living = useLiving()
const session = useSession()
const drift = computed(() => living.driftOf(spec))
const skipped = computed(() => living.drift?.skipped.find((one) => one.spec === spec))
const groups = computed(() =>
  [
    { title: 'No feature covers these', files: drift.value?.drifted.filter(({ feature }) => !feature) ?? [] },
    { title: 'Covered by a feature', files: drift.value?.drifted.filter(({ feature }) => feature) ?? [] },
  ].filter(({ files }) => files.length > 0),
)
</script>

<template>
  <UiEmpty v-if="skipped" icon="git-compare" title="Drift cannot be told">
    {{ skipped.reason }}
    <template v-if="!session.workspace?.trusted" #actions
      ><UiButton @click="ensureTrust">Trust This Folder…</UiButton></template
    >
  </UiEmpty>
  <UiEmpty v-else-if="drift?.inSync" icon="check" title="In sync"
    >None of its files has changed since the spec did, in {{ drift.commit }}.</UiEmpty
  >
  <LivingPane v-else-if="drift">
    <p class="quiet">
      {{ plural(drift.drifted.length, 'file') }} changed since the spec did, in {{ drift.commit }}.
      <template v-if="drift.specEdited">The spec has been edited too: commit it to clear the drift.</template>
    </p>
    <section v-for="{ title, files } in groups" :key="title" :aria-label="title">
      <h2 class="caption">{{ title }} · {{ files.length }}</h2>
      <DriftFile
        v-for="{ file, feature } in files"
        :key="file"
        :commit="drift.commit"
        :file="file"
        :feature="feature"
        :open="drift.drifted.length <= OPEN_AT_FIRST"
      />
    </section>
  </LivingPane>
</template>

<style scoped>
h2 {
  margin: 22px 0 8px;
}
</style>
