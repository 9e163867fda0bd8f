<script setup lang="ts">
import { computed, ref, useId } from 'vue'
import { DESCRIPTION_LIMIT } from '@core/specs/request'
import FeatureRegion from '@renderer/app/FeatureRegion.vue'
import UiButton from '@renderer/ui/UiButton.vue'
import UiDialog from '@renderer/ui/UiDialog.vue'
import UiNotice from '@renderer/ui/UiNotice.vue'
import ImagePicker from './ImagePicker.vue'
import ImageStrip from './ImageStrip.vue'
import IssueField from './IssueField.vue'
import NewSpecChoices from './NewSpecChoices.vue'
import { useNewSpec } from './store'

const form = useNewSpec()
const guidanceId = useId()
const lengthId = useId()
const asksForIssue = ref(false)

const figure = (count: number) => count.toLocaleString('en')
const length = computed(() => `${figure(form.description.length)} of ${figure(DESCRIPTION_LIMIT)} characters`)

/** Text that is dropped or pasted goes its usual way. */
function takeFiles(event: Event, data: DataTransfer | null) {
  const files = Array.from(data?.files ?? [])
  // A word processor puts a picture of the copied text beside the text.
  if (files.length === 0 || (event.type === 'paste' && data?.types.includes('text/rtf'))) return
  event.preventDefault()
  return form.attach(files)
}
</script>

<template>
  <UiDialog
    title="New spec"
    class="new-spec"
    :width="700"
    @dismiss="form.discard"
    @paste="takeFiles($event, $event.clipboardData)"
    @drop.stop="takeFiles($event, $event.dataTransfer)"
    @keydown.ctrl.enter="form.create"
    @keydown.meta.enter="form.create"
  >
    <p :id="guidanceId" class="quiet">
      Say who it is for, what they should be able to do, and how you would know that it works. Give real
      figures, and name what is out of scope. Leave how it is built to the plan. For a bug, give the steps,
      what you expected and what happened.
    </p>
    <textarea
      v-model="form.description"
      autofocus
      aria-label="Describe the feature"
      :aria-describedby="`${guidanceId} ${lengthId}`"
      :aria-invalid="form.excess > 0"
      placeholder="Members can join a waiting list for a tool that is out on loan. When it comes back, the first in line has two days to collect it…"
    />
    <div class="tools quiet">
      <ImagePicker />
      <UiButton plain icon="github" :aria-expanded="asksForIssue" @click="asksForIssue = !asksForIssue">
        From a GitHub issue
      </UiButton>
      <span :id="lengthId" class="length">{{ length }}</span>
    </div>
    <IssueField v-if="asksForIssue" @done="asksForIssue = false" />
    <ImageStrip v-if="form.images.length > 0" />
    <UiNotice v-if="form.excess > 0" tone="bad">
      The description is too long. Shorten it, or put the detail in a file and name that file.
    </UiNotice>
    <FeatureRegion region="create.notices" :description="form.description" />
    <NewSpecChoices />
    <UiNotice v-if="form.error" tone="bad">{{ form.error }}</UiNotice>
    <template #actions>
      <span class="progress quiet" role="status" aria-label="Progress">{{ form.progress }}</span>
      <UiButton @click="form.open = false">{{ form.isBlank ? 'Cancel' : 'Keep for Later' }}</UiButton>
      <FeatureRegion region="create.actions" :description="form.description" />
      <UiButton primary :disabled="!form.canCreate" @click="form.create">Create Spec</UiButton>
    </template>
  </UiDialog>
</template>

<style scoped>
dialog.new-spec {
  margin-top: 9vh;
  max-height: 86vh;
}
textarea {
  min-height: 170px;
  max-height: 38vh;
  padding: 10px 12px;
  font-size: var(--size-prose);
  line-height: 1.55;
  field-sizing: content;
}
.tools {
  display: flex;
  align-items: center;
  margin: -6px 0 0 -8px;
}
.length {
  margin-left: auto;
  font-size: var(--size-small);
  font-variant-numeric: tabular-nums;
}
.progress {
  align-self: center;
  margin-right: auto;
}
</style>
