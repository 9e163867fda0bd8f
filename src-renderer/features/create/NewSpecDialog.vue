<script setup lang="ts">
import FeatureRegion from '@renderer/app/FeatureRegion.vue'
import UiButton from '@renderer/ui/UiButton.vue'
import UiDialog from '@renderer/ui/UiDialog.vue'
import UiNotice from '@renderer/ui/UiNotice.vue'
import { useNewSpec } from './store'

const form = useNewSpec()
</script>

<template>
  <UiDialog v-if="form.open" title="New spec" :width="600" @dismiss="form.open = false">
    <p class="quiet">
      Say who it is for and what they should be able to do. Leave how it is built to the plan.
    </p>
    <textarea
      v-model="form.description"
      aria-label="Describe the feature"
      placeholder="Members can join a waiting list for a tool that is out on loan…"
      @keydown.ctrl.enter="form.create"
      @keydown.meta.enter="form.create"
    />
    <FeatureRegion region="create.notices" :description="form.description" />
    <UiNotice v-if="form.error" tone="bad">{{ form.error }}</UiNotice>
    <template #actions>
      <UiButton @click="form.open = false">Cancel</UiButton>
      <FeatureRegion region="create.actions" :description="form.description" />
      <UiButton primary :disabled="form.creating || form.description.trim() === ''" @click="form.create"
        >Create Spec</UiButton
      >
    </template>
  </UiDialog>
</template>

<style scoped>
textarea {
  height: 170px;
  font-size: var(--size-prose);
}
</style>
