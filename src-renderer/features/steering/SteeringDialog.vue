<script setup lang="ts">
import { computed, ref } from 'vue'
import { nameOf } from '@core/paths'
import { outcomeOf } from '@core/refusal'
import { DOCUMENT_FOLDERS } from '@core/steering/layouts'
import { api } from '@renderer/app/api'
import UiButton from '@renderer/ui/UiButton.vue'
import UiDialog from '@renderer/ui/UiDialog.vue'
import UiNotice from '@renderer/ui/UiNotice.vue'
import { useProviders } from '../runs/providers'
import { useSteering } from './store'

/** For a new document, or for refining the one at `path`. */
const { path } = defineProps<{ path?: string }>()

const steering = useSteering()
const { provider } = useProviders().agentFor()
const places = DOCUMENT_FOLDERS.filter(({ instead }) => !instead)
const ownPlace = places.find(({ reader }) => provider?.id.startsWith(reader))

const name = ref('')
const folder = ref(ownPlace?.folder ?? '.kiro/steering')
const request = ref('')
const error = ref<string>()
const busy = ref(false)
/** The file that was made, in case the agent then fails to start and the person tries again. */
let made = path

const isNamed = computed(() => path !== undefined || name.value.trim() !== '')
const isAsked = computed(() => isNamed.value && request.value.trim() !== '')

async function send(withAgent: boolean) {
  if (withAgent && !(await steering.prepareAgent())) return
  made ??= (await api.steering.create({ name: name.value, folder: folder.value })).path
  if (withAgent) await steering.draft(path ? 'refine' : 'create', made, request.value)
  steering.open({ scope: 'project', path: made })
  steering.form = undefined
}

async function submit(withAgent: boolean) {
  if (busy.value || !(withAgent ? isAsked : isNamed).value) return
  busy.value = true
  const outcome = await outcomeOf(() => send(withAgent))
  error.value = outcome.ok ? undefined : outcome.message
  busy.value = false
}
</script>

<template>
  <UiDialog
    :title="path ? `Refine ${nameOf(path)}` : 'New steering document'"
    :width="560"
    @dismiss="steering.form = undefined"
    @keydown.ctrl.enter="submit(true)"
    @keydown.meta.enter="submit(true)"
  >
    <template v-if="!path">
      <p class="quiet">Standing rules on one subject, which an agent reads before it works here.</p>
      <div class="pair">
        <label
          ><span class="caption">Name</span><input v-model="name" maxlength="60" placeholder="Testing"
        /></label>
        <label>
          <span class="caption">Read by</span>
          <select v-model="folder">
            <option v-for="place in places" :key="place.folder" :value="place.folder">
              {{ place.readBy }} · {{ place.folder }}
            </option>
          </select>
        </label>
      </div>
      <UiNotice v-if="provider && !ownPlace" tone="quiet">
        {{ provider.name }} loads none of these folders by itself. Name the document in its rule file.
      </UiNotice>
    </template>
    <label>
      <span class="caption">{{ path ? 'What should change' : 'What it should cover' }}</span>
      <textarea v-model="request" rows="5" />
    </label>
    <UiNotice v-if="error" tone="bad">{{ error }}</UiNotice>
    <template #actions>
      <UiButton @click="steering.form = undefined">Cancel</UiButton>
      <UiButton v-if="!path" :disabled="busy || !isNamed" @click="submit(false)">Create Empty</UiButton>
      <UiButton primary :disabled="busy || !isAsked" @click="submit(true)">
        {{ path ? 'Refine' : 'Write It' }} with {{ provider?.name ?? 'an Agent' }}
      </UiButton>
    </template>
  </UiDialog>
</template>

<style scoped>
.pair {
  display: grid;
  grid-template-columns: 1fr 1fr;
  gap: 12px;
}
label {
  display: grid;
  gap: 4px;
}
input,
select {
  height: 30px;
  padding-block: 0;
}
</style>
