<script setup lang="ts">
import { computed } from 'vue'
import type { Owner } from '@core/checks/plan'
import type { Spec } from '@core/specs/spec'
import { plural } from '@core/words'
import { api } from '@renderer/app/api'
import { useLiveQuery } from '@renderer/app/live-query'
import UiBadge from '@renderer/ui/UiBadge.vue'
import UiIcon from '@renderer/ui/UiIcon.vue'
import { useDocument } from '../document/context'
import LineSlot from '../document/LineSlot.vue'
import RowSlot from '../sign-off/RowSlot.vue'
import WriteAtTask from '../tests/WriteAtTask.vue'
import { useOpenSpec } from '../viewer/store'

const { spec, file } = defineProps<{ spec: Spec; file: string }>()

const OWNERS: Record<Owner, string> = { code: 'to code', planning: 'to plan', you: 'for you' }

const { isDrawn } = useDocument()
const open = useOpenSpec()
const { value: report } = useLiveQuery(
  () => (spec.steps.some((step) => step.name === 'tasks' && step.file === file) ? spec.path : undefined),
  (folder) => api.checks.taskList({ spec: folder }),
)

const workload = computed(() =>
  Object.entries(OWNERS)
    .map(([owner, label]) => [
      owner === 'code'
        ? report.value?.toCode
        : report.value?.owners.filter((task) => task.owner === owner).length,
      label,
    ])
    .filter(([count]) => count)
    .map((parts) => parts.join(' '))
    .join(' · '),
)
</script>

<template>
  <template v-if="report">
    <LineSlot v-if="workload || report.uncovered.length > 0" :line="null">
      <section class="summary" aria-label="Plan checks">
        <div v-if="workload" class="line quiet">
          <UiIcon icon="checklist" />
          <span>
            Open tasks: {{ workload }}.
            {{ report.warnings.length > 0 ? `${plural(report.warnings.length, 'plan warning')} below.` : '' }}
          </span>
        </div>
        <div v-if="report.uncovered.length > 0" class="line">
          <UiIcon icon="lightbulb" tone="quiet" />
          <span>
            No task covers
            <template v-for="(one, index) in report.uncovered" :key="one.id"
              >{{ index > 0 ? ', ' : ''
              }}<button class="link" :title="one.text" @click="open.show(one.file, one.line)">
                {{ one.id }}
              </button></template
            >. <span class="quiet">Add a task, or cite the requirement in the one that covers it.</span>
          </span>
        </div>
      </section>
    </LineSlot>
    <LineSlot
      v-for="{ line, message, early } in report.warnings.filter((warning) => isDrawn(warning.line))"
      :key="message"
      :line="line"
    >
      <div class="line warning" role="status" aria-label="Plan warning">
        <UiIcon icon="lightbulb" tone="quiet" /><span>{{ message }}</span>
        <WriteAtTask v-if="early" :spec="spec.path" v-bind="early" />
      </div>
    </LineSlot>
    <RowSlot
      v-for="{ line, owner } in report.owners.filter((task) => isDrawn(task.line))"
      :key="line"
      :line="line"
    >
      <UiBadge :tone="owner === 'you' ? 'attention' : 'quiet'">{{
        owner === 'you' ? 'Yours' : 'Planning'
      }}</UiBadge>
    </RowSlot>
  </template>
</template>

<style scoped>
.summary,
.warning {
  padding: 4px 10px;
  border-radius: var(--radius);
  background: var(--side);
}
.line {
  display: flex;
  gap: 8px;
  line-height: 22px;
}
.line > .icon {
  margin-top: 4px;
}
.warning > span {
  flex: 1;
}
.link {
  color: var(--accent);
}
</style>
