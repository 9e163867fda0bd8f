<script setup lang="ts">
import type { Spec } from '@core/specs/spec'
import NoteText from '../overview/NoteText.vue'
import OverviewSection from '../overview/OverviewSection.vue'

defineProps<{ spec: Spec }>()
</script>

<template>
  <OverviewSection v-if="spec.record?.assumptions.length" title="Assumptions">
    <ul class="rows">
      <li v-for="{ assumption, question } in spec.record.assumptions" :key="assumption">
        <div class="main">
          <NoteText :text="assumption" />
          <p v-if="question" class="quiet">Instead of asking: <NoteText :text="question" /></p>
        </div>
      </li>
    </ul>
  </OverviewSection>
</template>
