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
import { SHORT_PATHS } from './short-paths'
import { useNewSpec } from './store'

const FEATURE = {
  label: 'Spec',
  field: 'Describe the feature',
  guidance:
    'Say who it is for, what they should be able to do, and how you would know that it works. Give real figures, and name what is out of scope. Leave how it is built to the plan.',
  example:
    'Members can join a waiting list for a tool that is out on loan. When it comes back, the first in line has two days to collect it…',
}

const form = useNewSpec()
const words = computed(() => (form.shortPath ? SHORT_PATHS[form.shortPath] : FEATURE))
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
    :title="`New ${words.label.toLowerCase()}`"
    class="new-spec"
    :width="700"
    @dismiss="form.discard"
    @paste="takeFiles($event, $event.clipboardData)"
    @drop.stop="takeFiles($event, $event.dataTransfer)"
    @keydown.ctrl.enter="form.create"
    @keydown.meta.enter="form.create"
  >
    <p :id="guidanceId" class="quiet">{{ words.guidance }}</p>
    <textarea
      v-model="form.description"
      autofocus
      :aria-label="words.field"
      :aria-describedby="`${guidanceId} ${lengthId}`"
      :aria-invalid="form.excess > 0"
      :placeholder="words.example"
    />
    <div class="tools quiet">
      <ImagePicker />
      <UiButton plain icon="github" :aria-expanded="asksForIssue" @click="asksForIssue = !asksForIssue">
        From a GitHub issue
      </UiButton>
      <FeatureRegion region="create.tools" :description="form.description" />
      <span :id="lengthId" class="length">{{ length }}</span>
    </div>
    <IssueField v-if="asksForIssue" @done="asksForIssue = false" />
    <ImageStrip v-if="form.images.length > 0" />
    <UiNotice v-if="form.excess > 0" tone="bad">
      The description is too long. Shorten it, or put the detail in a file and name that file.
    </UiNotice>
    <FeatureRegion region="create.notices" :description="form.description" />
    <NewSpecChoices />
    <template #refusal
      ><UiNotice v-if="form.error" tone="bad">{{ form.error }}</UiNotice></template
    >
    <template #actions>
      <div
        v-show="!form.progress && !form.shortPath"
        class="ways quiet"
        role="group"
        aria-label="Other ways to create it"
      >
        Or create as
        <FeatureRegion region="create.actions" :description="form.description" />
      </div>
      <span class="progress quiet" role="status" aria-label="Progress">{{ form.progress }}</span>
      <UiButton @click="form.open = false">{{ form.isBlank ? 'Cancel' : 'Keep for Later' }}</UiButton>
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
  min-height: min(170px, 20vh);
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
.ways {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
}
.ways > :deep(button) {
  padding: 0 8px;
  color: var(--accent);
}
.progress {
  align-self: center;
  margin-right: auto;
}
</style>
