<script setup lang="ts">
import { computed, ref, shallowRef } from 'vue'
import { plural } from '@core/words'
import { api } from '@renderer/app/api'
import { useGradually } from '@renderer/ui/gradually'
import UiButton from '@renderer/ui/UiButton.vue'
import UiNotice from '@renderer/ui/UiNotice.vue'
import { useAdoption } from './adoption'
import LivingFrame from './LivingFrame.vue'
import LivingPane from './LivingPane.vue'
import { useLiving } from './store'

const SHOWN_LIMIT = 300

const living = useLiving()
const adoption = useAdoption()
const areas = shallowRef<Awaited<ReturnType<typeof api.living.adoptable>>>()
const filter = ref('')
const matching = computed(
  () => areas.value?.filter(({ path }) => path.toLowerCase().includes(filter.value.toLowerCase())) ?? [],
)
const shown = useGradually(() => matching.value.slice(0, SHOWN_LIMIT))

const load = async () => (areas.value = await api.living.adoptable({}))
void load()

async function turnOn() {
  await api.living.register({ entries: [] })
  await Promise.all([living.reload(), load()])
}
</script>

<template>
  <LivingFrame title="Adopt living specs">
    <template #title>
      <UiButton
        class="forward"
        primary
        :disabled="adoption.picked.size === 0 || living.list?.state === 'unreadable'"
        @click="adoption.draft(areas ?? [])"
      >
        Draft {{ adoption.picked.size > 0 ? plural(adoption.picked.size, 'Spec') : 'Specs' }}
      </UiButton>
    </template>
    <template #facts>
      <span class="quiet"
        >Step 1 of 3. Pick the areas that should each have one lasting spec. The agent drafts them from the
        code, and you review.</span
      >
    </template>
    <template #notices>
      <UiNotice v-if="living.list?.state === 'off'" tone="accent">
        Living specs are turned off in this folder's registry.
        <template #actions><UiButton @click="turnOn">Turn On</UiButton></template>
      </UiNotice>
    </template>
    <LivingPane>
      <div class="lead">
        <input v-model="filter" type="search" aria-label="Filter folders" placeholder="Filter folders" />
        <select v-model="adoption.layout" aria-label="Where the specs go">
          <option value="central">Specs in capabilities/</option>
          <option value="colocated">Specs beside their code</option>
        </select>
      </div>
      <label v-for="{ path, files, entries } in shown" :key="path">
        <input v-model="adoption.picked" type="checkbox" :value="path" :aria-label="path" />
        <code>{{ path }}</code>
        <span class="quiet">{{
          adoption.picked.has(path) ? entries[adoption.layout].spec : plural(files, 'file')
        }}</span>
      </label>
      <p v-if="matching.length > SHOWN_LIMIT" class="quiet">
        Filter to see the other {{ matching.length - SHOWN_LIMIT }}.
      </p>
      <p v-else-if="areas && matching.length === 0" class="quiet">
        No folder here holds code without a living spec.
      </p>
    </LivingPane>
  </LivingFrame>
</template>

<style scoped>
.forward {
  margin-left: auto;
}
select {
  width: auto;
}
label {
  display: flex;
  align-items: center;
  gap: 10px;
  padding: 8px 0;
  border-top: var(--hairline);
}
code {
  flex: 1;
}
</style>
