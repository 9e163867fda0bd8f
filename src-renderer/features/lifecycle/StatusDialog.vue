<script setup lang="ts">
import { ref, watch } from 'vue'
import { STATUS_LABELS, STATUSES, type Status } from '@core/record/status'
import UiButton from '@renderer/ui/UiButton.vue'
import UiDialog from '@renderer/ui/UiDialog.vue'
import { namesOf, useLifecycle } from './store'

const lifecycle = useLifecycle()
const status = ref<Status>('draft')
watch(
  () => lifecycle.choosingStatus,
  (specs) => (status.value = specs?.[0]?.status ?? 'draft'),
)

const dismiss = () => (lifecycle.choosingStatus = undefined)

function confirm() {
  const specs = lifecycle.choosingStatus ?? []
  dismiss()
  return lifecycle.setStatus(specs, status.value)
}
</script>

<template>
  <UiDialog
    v-if="lifecycle.choosingStatus"
    :title="`Set the status of ${namesOf(lifecycle.choosingStatus)}`"
    @dismiss="dismiss"
  >
    <p class="quiet">
      Your choice overrules what the files show. A running step is stopped, and no document changes.
    </p>
    <div class="choices" role="radiogroup" aria-label="Status" @keydown.enter.prevent="confirm">
      <label v-for="one in STATUSES" :key="one">
        <input v-model="status" type="radio" name="status" :value="one" :autofocus="one === status" />
        {{ STATUS_LABELS[one] }}
      </label>
    </div>
    <template #actions>
      <UiButton @click="dismiss">Cancel</UiButton>
      <UiButton primary @click="confirm">Set Status</UiButton>
    </template>
  </UiDialog>
</template>

<style scoped>
.choices {
  display: grid;
  grid-template-columns: 1fr 1fr;
  gap: 7px;
}
label {
  display: flex;
  align-items: center;
  gap: 7px;
}
/* So that each row is a step: running, then done. */
label:first-child {
  grid-column: 1 / -1;
}
input {
  margin: 0;
}
</style>
