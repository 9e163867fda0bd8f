<script setup lang="ts">
import { computed, reactive, watch } from 'vue'
import type { Settings } from '@core/settings/schema'
import type { Spec } from '@core/specs/spec'
import { plural, shortAge } from '@core/words'
import { api } from '@renderer/app/api'
import { useLiveQuery } from '@renderer/app/live-query'
import { useSession } from '@renderer/app/session'
import { ensureTrust } from '@renderer/app/trust'
import UiButton from '@renderer/ui/UiButton.vue'
import UiIcon from '@renderer/ui/UiIcon.vue'
import UiNotice from '@renderer/ui/UiNotice.vue'
import ProofSheet from './ProofSheet.vue'
import { useProof } from './store'

const { spec } = defineProps<{ spec: Spec }>()

const proof = useProof()
const session = useSession()
const { value, error, reload } = useLiveQuery(
  () => spec.path,
  (path) => api.proof.checks({ spec: path }),
)
watch(() => session.workspace, reload)

const checks = computed(() => value.value?.checks ?? [])
const isRunning = computed(() => proof.verifying.has(spec.path))
const own = reactive({ name: '', command: '' })

const summary = computed(() => {
  if (isRunning.value) return 'Running…'
  if (checks.value.length === 0)
    return session.workspace?.trusted
      ? 'No checks are set, so nothing is verified.'
      : "This folder's checks are read once you trust it."
  const passed = checks.value.filter(({ last }) => last?.exitCode === 0).length
  return `${passed} of ${plural(checks.value.length, 'check')} passed when Specdesk last ran them.`
})

async function change(edit: (set: Settings['checks']) => Settings['checks']) {
  if (!(await ensureTrust())) return false
  await api.proof.setChecks({ checks: edit(session.workspace?.settings.checks ?? []) })
  await session.refresh()
  return true
}

const add = ({ name, command }: Settings['checks'][number]) => change((set) => [...set, { name, command }])

const remove = (name: string) => change((set) => set.filter((check) => check.name !== name))

async function addOwn() {
  if (await add(own)) Object.assign(own, { name: '', command: '' })
}
</script>

<template>
  <ProofSheet title="Checks">
    <template #summary>{{ value && summary }}</template>
    <template #actions>
      <UiButton v-if="isRunning" icon="debug-stop" @click="api.proof.stopVerifying({ spec: spec.path })"
        >Stop</UiButton
      >
      <UiButton v-else-if="checks.length > 0" icon="play" @click="proof.verify(spec)">Run Checks</UiButton>
      <UiButton v-else-if="!session.workspace?.trusted" @click="ensureTrust">Trust This Folder…</UiButton>
    </template>
    <UiNotice v-if="error" tone="bad">{{ error }}</UiNotice>
    <ul v-if="checks.length > 0" aria-label="Checks">
      <li v-for="{ name, command, last } in checks" :key="name">
        <div class="row">
          <UiIcon v-if="!last" icon="circle" tone="quiet" />
          <UiIcon v-else-if="last.exitCode === 0" icon="pass-filled" tone="good" />
          <UiIcon v-else icon="error" tone="bad" />
          <b>{{ name }}</b>
          <code class="quiet truncated" :title="command">{{ command }}</code>
          <span class="quiet">
            {{
              !last
                ? 'not run yet'
                : last.exitCode === 0
                  ? 'passed'
                  : `failed with exit code ${last.exitCode}`
            }}
            <template v-if="last?.at">· {{ shortAge(Date.now() - last.at) }} ago</template>
          </span>
          <UiButton icon="close" :label="`Remove ${name}`" @click="remove(name)" />
        </div>
        <pre v-if="last?.result">{{ last.result }}</pre>
      </li>
    </ul>
    <div v-if="value?.suggestions.length">
      <h3 class="caption">Suggested by the project's files</h3>
      <ul>
        <li v-for="check in value.suggestions" :key="check.command" class="row">
          <b>{{ check.name }}</b>
          <code class="quiet truncated">{{ check.command }}</code>
          <UiButton plain icon="add" :label="`Add ${check.name}`" @click="add(check)">Add</UiButton>
        </li>
      </ul>
    </div>
    <form @submit.prevent="addOwn">
      <input v-model="own.name" required aria-label="Name of the check" placeholder="Name" />
      <input
        v-model="own.command"
        required
        aria-label="Command"
        placeholder="A command that fails when the work is wrong"
      />
      <UiButton type="submit">Add Check</UiButton>
    </form>
    <p class="quiet">
      Specdesk runs these itself after implement. They are kept in <code>.specdesk/settings.json</code>, for
      every spec.
    </p>
  </ProofSheet>
</template>

<style scoped>
ul {
  list-style: none;
}
li {
  border-top: var(--hairline);
}
h3 {
  margin-bottom: 6px;
}
b {
  font-weight: 550;
}
code,
pre {
  font-size: var(--size-small);
}
.row {
  display: flex;
  align-items: center;
  gap: 10px;
  min-height: 38px;
}
.row code {
  flex: 1;
}
pre {
  margin: 0 0 10px 24px;
  padding: 8px 10px;
  border-radius: var(--radius);
  background: var(--side);
  white-space: pre-wrap;
  overflow-wrap: anywhere;
}
form {
  display: grid;
  grid-template-columns: 150px 1fr auto;
  align-items: center;
  gap: 8px;
}
input {
  height: 28px;
}
</style>
