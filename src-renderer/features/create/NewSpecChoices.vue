<script setup lang="ts">
import { useSession } from '@renderer/app/session'
import { useNewSpec } from './store'

const form = useNewSpec()
const session = useSession()

const chosenIn = ({ target }: Event) => (target as HTMLSelectElement).value
</script>

<template>
  <div class="choices">
    <label v-if="form.projects.some(({ path }) => path !== '')">
      <span class="caption">Project</span>
      <select :value="form.project?.path" @change="form.wanted.project = chosenIn($event)">
        <option v-for="{ path } in form.projects" :key="path" :value="path">
          {{ path || session.workspace?.name }}
        </option>
      </select>
    </label>
    <label>
      <span class="caption">Workflow</span>
      <select :value="form.workflow?.name" @change="form.wanted.workflow = chosenIn($event)">
        <option v-for="{ name, label } in form.project?.workflows" :key="name" :value="name">
          {{ label }}
        </option>
      </select>
    </label>
  </div>
</template>

<style scoped>
.choices {
  display: flex;
  flex-wrap: wrap;
  gap: 12px;
  padding-top: 12px;
  border-top: var(--hairline);
}
.choices > * {
  display: grid;
  gap: 4px;
  min-width: 140px;
}
select {
  height: 28px;
  padding-block: 0;
}
</style>
