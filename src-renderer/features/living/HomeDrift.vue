<script setup lang="ts">
import { plural } from '@core/words'
import HomeRow from '../home/HomeRow.vue'
import HomeSection from '../home/HomeSection.vue'
import { useLiving } from './store'

const living = useLiving()
</script>

<template>
  <HomeSection v-if="living.drifting.length > 0" title="Living specs">
    <HomeRow
      v-for="{ spec, title } in living.drifting"
      :key="spec"
      icon="git-compare"
      :title="title"
      action="See Drift"
      @act="living.open(spec, 'drift')"
    >
      {{ plural(living.driftOf(spec)?.drifted.length ?? 0, 'file') }} changed since its spec did
    </HomeRow>
  </HomeSection>
</template>
