<script setup lang="ts">
import { computed } from 'vue'
import type { Sheet } from '@core/approval/sheet'
import { plural } from '@core/words'
import { useGradually } from '@renderer/ui/gradually'
import UiIcon from '@renderer/ui/UiIcon.vue'
import UiCodeText from '@renderer/ui/UiCodeText.vue'

/** All that the approval binds to. */
const { sheet } = defineProps<{ sheet?: Sheet }>()

const requirements = useGradually(() => sheet?.requirements ?? [])
const tasks = useGradually(() => sheet?.tasks ?? [])
const unapproved = computed(() => sheet?.requirements.filter(({ isApproved }) => !isApproved).length ?? 0)
const testCount = computed(() => sheet?.stories.flatMap(({ tests }) => tests).length ?? 0)
</script>

<template>
  <div class="terms" tabindex="0" role="group" aria-label="What you approve" autofocus>
    <template v-if="sheet">
      <p class="quiet">
        It commits <code>{{ sheet.spec }}/review.json</code>, and no other file.
      </p>
      <!-- The short lists first, so that a long spec pushes no command out of sight. -->
      <section v-if="sheet.commands.length > 0" aria-label="Commands">
        <h3 class="caption">Specdesk runs, as you and outside any sandbox</h3>
        <p v-for="({ when, command }, index) in sheet.commands" :key="index" class="row">
          <code class="main details">{{ command }}</code>
          <span class="aside">{{ when }}</span>
        </p>
      </section>
      <section aria-label="Tests">
        <h3 class="caption">Freeze {{ plural(testCount, 'red test') }}</h3>
        <div v-for="{ id, title, tests, heldOut, remark } in sheet.stories" :key="id" class="row">
          <code v-if="id !== title" class="id quiet">{{ id }}</code>
          <div class="main">
            {{ title }}
            <p v-for="{ path, command, scenarios } in tests" :key="path" class="small">
              <code>{{ path }}</code> <span class="quiet">{{ scenarios.join(', ') }}</span><br />
              <code class="quiet">$ {{ command }}</code>
            </p>
            <p v-if="heldOut" class="small quiet" :title="heldOut.digest">
              And {{ plural(heldOut.count, 'held-out test') }}, which the agent never sees
            </p>
            <p v-if="remark" class="small quiet">{{ remark }}</p>
          </div>
        </div>
      </section>
      <section aria-label="Requirements">
        <h3 class="caption">
          Approve {{ unapproved }} of {{ plural(sheet.requirements.length, 'requirement') }}
        </h3>
        <p v-for="{ id, text, isApproved } in requirements" :key="id" class="row">
          <code class="id quiet">{{ id }}</code>
          <span class="main"><UiCodeText :text="text" /></span>
          <span v-if="isApproved" class="aside"><UiIcon icon="pass-filled" tone="good" /> Approved</span>
        </p>
      </section>
      <section aria-label="Tasks">
        <h3 class="caption">Run {{ plural(sheet.tasks.length, 'task') }}</h3>
        <div v-for="({ text, details }, index) in tasks" :key="index" class="row">
          <div class="main">
            <UiCodeText :text="text" />
            <p v-if="details" class="small quiet details">{{ details }}</p>
          </div>
        </div>
      </section>
    </template>
  </div>
</template>

<style scoped>
.terms {
  display: grid;
  gap: 16px;
  outline: none;
}
h3 {
  padding-bottom: 6px;
}
.row {
  display: flex;
  align-items: baseline;
  gap: 10px;
  padding: 6px 0;
  border-top: var(--hairline);
}
.id {
  flex: none;
  min-width: 48px;
  max-width: 30%;
}
.main {
  flex: 1;
  min-width: 0;
}
.terms :deep(code),
.small,
.aside {
  font-size: var(--size-small);
}
.small {
  margin-top: 3px;
}
.details {
  white-space: pre-line;
}
.aside {
  flex: none;
  color: var(--quiet);
}
.aside > .icon {
  vertical-align: -3px;
}
</style>
