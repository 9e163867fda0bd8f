<script setup lang="ts">
import { computed, ref } from 'vue'
import { durationLabel } from '@core/words'
import { useCommands } from '@renderer/app/commands'
import FeatureRegion from '@renderer/app/FeatureRegion.vue'
import { useClock } from '@renderer/ui/clock'
import UiButton from '@renderer/ui/UiButton.vue'
import UiEmpty from '@renderer/ui/UiEmpty.vue'
import { useSpecs } from '../specs/store'
import FlightBoard from './FlightBoard.vue'
import HomeRow from './HomeRow.vue'
import HomeSection from './HomeSection.vue'
import { useNeeds } from './needs'

const PAGE = 8

const specs = useSpecs()
const needs = useNeeds()
const commands = useCommands()
const now = useClock(() => needs.rows.some(({ since }) => since))
const shown = ref(PAGE)
const active = computed(() => specs.all.filter(({ group }) => group === 'active'))
const isEmpty = computed(() => specs.all.length === 0 && needs.rows.length === 0)
</script>

<template>
  <div class="home">
    <header>
      <h1 class="page-title">Home</h1>
      <UiButton v-if="!isEmpty" primary icon="add" @click="commands.run('spec.new')">New Spec</UiButton>
    </header>
    <div class="sections">
      <template v-if="!isEmpty">
        <HomeSection title="Needs you">
          <HomeRow
            v-for="row in needs.rows.slice(0, shown)"
            :key="row.key"
            :icon="row.icon"
            :title="row.title"
            :action="row.action"
            @act="row.run"
          >
            {{ row.words
            }}<template v-if="row.since"> · waiting {{ durationLabel(now - row.since) }}</template>
          </HomeRow>
          <UiButton v-if="needs.rows.length > shown" plain class="quiet" @click="shown *= 4">
            {{ needs.rows.length - shown }} more
          </UiButton>
          <FeatureRegion region="home.needs" />
          <p v-if="!specs.scanning" class="nothing quiet">Nothing is waiting for you.</p>
        </HomeSection>
        <HomeSection title="In flight">
          <FlightBoard v-if="active.length > 0" :specs="active" />
          <p v-if="!specs.scanning" class="nothing quiet">No spec is under way. Start one with New Spec.</p>
        </HomeSection>
      </template>
      <UiEmpty v-else-if="!specs.scanning" class="first" icon="book" title="No specs here yet">
        Describe a new feature and an agent will write its spec.
        <template #actions>
          <UiButton primary icon="add" @click="commands.run('spec.new')">Describe a Feature</UiButton>
        </template>
      </UiEmpty>
      <FeatureRegion region="home.sections" />
    </div>
  </div>
</template>

<style scoped>
.home {
  display: grid;
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  height: 100%;
}
header {
  display: flex;
  align-items: center;
  justify-content: space-between;
  height: 61px;
  padding: 0 24px;
  border-bottom: var(--hairline);
}
.sections {
  padding: 22px 24px;
  overflow-y: auto;
}
.sections > .first {
  margin-bottom: 48px;
}
.nothing {
  padding: 14px 0;
  border-top: var(--hairline);
}
/* It shows only when nothing stands between it and the heading. */
.nothing:not(:nth-child(2)) {
  display: none;
}
</style>
