<script setup lang="ts">
import { useCommands } from '@renderer/app/commands'
import FeatureRegion from '@renderer/app/FeatureRegion.vue'
import UiButton from '@renderer/ui/UiButton.vue'
import UiEmpty from '@renderer/ui/UiEmpty.vue'
import { useSpecs } from '../specs/store'

const specs = useSpecs()
const commands = useCommands()
</script>

<template>
  <UiEmpty
    v-if="specs.all.length > 0 || !specs.scanning"
    icon="book"
    :title="specs.all.length > 0 ? 'Choose a spec' : 'No specs here yet'"
  >
    {{ specs.all.length > 0 ? 'Pick one from the list to read it, or describe' : 'Describe' }} a new feature
    and an agent will write its spec.
    <template #actions>
      <UiButton primary icon="add" @click="commands.run('spec.new')">Describe a Feature</UiButton>
    </template>
  </UiEmpty>
  <FeatureRegion region="home.needs" />
  <FeatureRegion region="home.sections" />
</template>
