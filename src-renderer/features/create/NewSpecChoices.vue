<script setup lang="ts">
import { useSession } from '@renderer/app/session'
import AgentFields from '../runs/AgentFields.vue'
import { useProviders } from '../runs/providers'
import { useNewSpec } from './store'

const form = useNewSpec()
const providers = useProviders()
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
    <label v-if="!form.shortPath">
      <span class="caption">Workflow</span>
      <select :value="form.workflow?.name" @change="form.wanted.workflow = chosenIn($event)">
        <option v-for="{ name, label } in form.workflows" :key="name" :value="name">
          {{ label }}
        </option>
      </select>
    </label>
    <div class="agent">
      <span class="caption" aria-hidden="true">Written by</span>
      <AgentFields v-model="form.choice" subject="Spec" :inherited="providers.agentFor('specify')" />
    </div>
    <p v-if="form.workflow && !form.shortPath" class="about quiet">
      {{ form.workflow.note ?? form.workflow.description }}
    </p>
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
  align-content: start;
  min-width: 130px;
}
.choices > .about {
  flex: 1 100%;
  margin-top: -4px;
  font-size: var(--size-small);
}
.choices > .agent {
  flex: 1 440px;
}
.choices :deep(:is(select, input)) {
  height: 30px;
  padding-block: 0;
}
</style>
