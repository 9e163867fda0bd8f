<script setup lang="ts">
import { computed, ref, shallowRef, watch } from 'vue'
import type { ApprovalMode } from '@core/approval/approval'
import type { Sheet } from '@core/approval/sheet'
import { outcomeOf } from '@core/refusal'
import type { Grant } from '@core/runs/access'
import type { Choice } from '@core/runs/choice'
import { api } from '@renderer/app/api'
import UiFormDialog from '@renderer/ui/UiFormDialog.vue'
import UiNotice from '@renderer/ui/UiNotice.vue'
import UiOption from '@renderer/ui/UiOption.vue'
import AgentFields from '../runs/AgentFields.vue'
import GrantFields from '../runs/GrantFields.vue'
import { useProviders } from '../runs/providers'
import SheetTerms from './SheetTerms.vue'
import { useApproval } from './store'

const { spec } = defineProps<{ spec: string }>()

const approval = useApproval()
const providers = useProviders()
/** Not live: it must not change between the person's reading and their click. */
const sheet = shallowRef<Sheet>()
const failure = ref<string>()
const choice = shallowRef<Choice>({})
const agent = shallowRef<Awaited<ReturnType<typeof api.approval.agent>>>()
const mode = ref<ApprovalMode>('ask')
const grants = ref<Grant[]>([])

/** A workflow may name a provider for its step. */
const inherited = computed(() =>
  providers.agentFor(sheet.value?.step, {
    asked: { provider: choice.value.provider ? undefined : (agent.value?.id ?? undefined) },
  }),
)
const provider = computed(
  () => providers.all.find(({ id }) => id === choice.value.provider) ?? inherited.value.provider,
)

async function load() {
  const outcome = await outcomeOf(() => api.approval.sheet({ spec }))
  sheet.value = outcome.ok ? outcome.value : undefined
  failure.value = outcome.ok ? undefined : outcome.message
}

async function approve() {
  const request = {
    ...choice.value,
    provider: provider.value?.id,
    mode: mode.value,
    grants: [...grants.value],
  }
  try {
    await api.approval.run({ spec, digest: sheet.value?.digest ?? '', ...request })
    approval.asking = undefined
  } catch (error) {
    await load()
    if (sheet.value?.obstacles.length === 0) throw error
  }
}

watch(
  () => choice.value.provider,
  async (id) => {
    const found = await api.approval.agent({ spec, provider: id })
    if (id !== choice.value.provider) return
    agent.value = found
    if (found.noAutopilot) mode.value = 'ask'
  },
  { immediate: true },
)
void load()
void providers.refresh()
</script>

<template>
  <UiFormDialog
    class="approval"
    title="Approve and Run"
    action="Approve and Run"
    :width="1000"
    :disabled="!sheet || !agent || sheet.obstacles.length > 0"
    :submit="approve"
    @dismiss="approval.asking = undefined"
  >
    <UiNotice v-if="failure" tone="bad">{{ failure }}</UiNotice>
    <UiNotice v-for="obstacle in sheet?.obstacles" :key="obstacle">{{ obstacle }}</UiNotice>
    <div class="columns">
      <SheetTerms :sheet="sheet" />
      <div class="run">
        <AgentFields v-model="choice" :inherited="inherited" />
        <div role="radiogroup" aria-label="How it runs">
          <h3 class="caption">How it runs</h3>
          <UiOption label="Ask as it goes" detail="In a terminal, where you answer it">
            <input v-model="mode" type="radio" name="mode" value="ask" />
          </UiOption>
          <UiOption
            label="Autopilot"
            :detail="
              agent?.noAutopilot ??
              `Nobody is asked, and commands run in the sandbox of ${provider?.name ?? 'the CLI'}`
            "
          >
            <input
              v-model="mode"
              type="radio"
              name="mode"
              value="autopilot"
              :disabled="agent?.noAutopilot !== null"
            />
          </UiOption>
        </div>
        <GrantFields
          v-model="grants"
          :provider="provider"
          :checks="sheet?.grantable ?? []"
          :autopilot="mode === 'autopilot'"
          unfocused
        />
      </div>
    </div>
  </UiFormDialog>
</template>

<style scoped>
.approval.approval {
  margin-top: 8vh;
  max-height: 84vh;
}
.columns {
  display: grid;
  grid-template-columns: minmax(0, 1fr) minmax(0, 480px);
  align-items: start;
  gap: 28px;
}
.run {
  position: sticky;
  top: 0;
  display: grid;
  gap: 16px;
}
h3 {
  padding-bottom: 6px;
}
@media (width < 900px) {
  .columns {
    grid-template-columns: minmax(0, 1fr);
  }
  .run {
    position: static;
  }
}
</style>
