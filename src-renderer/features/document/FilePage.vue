<script setup lang="ts">
import { computed } from 'vue'
import { imageTypeOf } from '@core/documents/links'
import { nameOf } from '@core/paths'
import { useNavigation } from '@renderer/app/navigation'
import UiButton from '@renderer/ui/UiButton.vue'
import DocumentView from './DocumentView.vue'
import EditButton from './EditButton.vue'
import { imageUrlOf } from './links'
import { useReader } from './store'

/** A file that belongs to no other page, such as the source file that a plan links to. */
const navigation = useNavigation()
const reader = useReader()
const path = computed(() => navigation.place.subject ?? '')
const header = computed(() => ({ title: nameOf(path.value) }))
</script>

<template>
  <div class="file-page">
    <header>
      <UiButton v-if="navigation.canGoBack" icon="arrow-left" label="Back" @click="navigation.back()" />
      <h1>{{ header.title }}</h1>
      <span class="quiet truncated"
        >{{ path }}{{ navigation.place.line ? `:${navigation.place.line}` : '' }}</span
      >
      <EditButton />
      <UiButton icon="go-to-file" @click="reader.openInEditor(path, navigation.place.line)"
        >Open in Editor</UiButton
      >
    </header>
    <div v-if="imageTypeOf(path)" class="picture"><img :src="imageUrlOf(path)" :alt="header.title" /></div>
    <DocumentView v-else :key="path" :path="path" :line="navigation.place.line" :header="header" />
  </div>
</template>

<style scoped>
.file-page {
  display: flex;
  flex-direction: column;
  height: 100%;
}
header {
  display: flex;
  align-items: center;
  gap: 10px;
  padding: 14px 20px;
  border-bottom: var(--hairline);
}
h1 {
  font-size: 18px;
  font-weight: 650;
}
.truncated {
  flex: 1;
}
.picture {
  padding: 24px;
  overflow: auto;
}
img {
  max-width: 100%;
}
</style>
