<script setup lang="ts">
import type { Spec } from '@core/specs/spec'
import UiCodeText from '@renderer/ui/UiCodeText.vue'
import OverviewSection from '../overview/OverviewSection.vue'

defineProps<{ spec: Spec }>()
</script>

<template>
  <OverviewSection v-if="spec.record?.assumptions.length" title="Assumptions">
    <ul class="rows">
      <li v-for="{ assumption, question } in spec.record.assumptions" :key="assumption">
        <div class="main">
          <UiCodeText :text="assumption" />
          <p v-if="question" class="quiet">Instead of asking: <UiCodeText :text="question" /></p>
        </div>
      </li>
    </ul>
  </OverviewSection>
</template>
