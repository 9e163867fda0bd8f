<script setup lang="ts">
import { shallowRef } from 'vue'
import { ADDON_IDS, ADDONS, setupCommand, type AddonId, type SetupId } from '@core/addons/catalogue'
import { api } from '@renderer/app/api'
import { useQuestions } from '@renderer/app/questions'
import { useSession } from '@renderer/app/session'
import { ensureTrust } from '@renderer/app/trust'
import UiButton from '@renderer/ui/UiButton.vue'
import UiNotice from '@renderer/ui/UiNotice.vue'
import { useCurrent } from '../current/store'
import HomeSection from '../home/HomeSection.vue'
import { useTerminals } from '../terminal/store'
import InstallDialog from './InstallDialog.vue'
import { useSetup } from './setup'
import SetupRow from './SetupRow.vue'

const BADGES = { absent: undefined, outdated: 'Differs', installed: 'Installed' }
const QUESTIONS = {
  init: 'Initialise Spec Kit?',
  upgrade: 'Upgrade Spec Kit?',
  companion: 'Get the latest Companion extension?',
}

const current = useCurrent()
const session = useSession()
const { value: setup, error, reload } = useSetup()
const offered = shallowRef<InstanceType<typeof InstallDialog>['$props']>()

async function offer(id: AddonId) {
  const input = { id, project: current.project }
  if (await ensureTrust()) offered.value = { ...input, preview: await api.addons.preview(input) }
}

async function setUp(id: SetupId) {
  await reload()
  if (!setup.value || !(await ensureTrust())) return
  const agrees = await useQuestions().confirm({
    title: QUESTIONS[id],
    message:
      "Spec Kit's own installer runs in a terminal, where you answer its questions. It may download from GitHub.",
    lists: { Runs: [setupCommand(id, setup.value)] },
    action: 'Run in Terminal',
  })
  const shell = agrees && (await api.addons.setUp({ id, project: current.project })).shell
  if (shell) useTerminals().showShell(shell)
}

function closeOffer() {
  offered.value = undefined
  return reload()
}
</script>

<template>
  <div class="spec-kit">
    <header>
      <h1 class="page-title">Spec Kit</h1>
      <span class="quiet">in {{ current.project || session.workspace?.name }}</span>
    </header>
    <div class="sections">
      <UiNotice v-if="error" tone="bad">{{ error }}</UiNotice>
      <template v-if="setup">
        <HomeSection title="Set-up">
          <SetupRow
            name="Spec Kit"
            summary="Its templates, scripts and agent commands. Specdesk also works without it."
            :badge="setup.initialised ? (setup.version ?? 'Installed') : undefined"
          >
            <UiButton v-if="setup.initialised" @click="setUp('upgrade')">Upgrade…</UiButton>
            <UiButton v-else primary @click="setUp('init')">Initialise…</UiButton>
          </SetupRow>
          <SetupRow
            name="Companion extension"
            summary="The commands of the companion workflow."
            :badge="setup.hasCompanion ? 'Installed' : undefined"
          >
            <UiButton :disabled="!setup.initialised" @click="setUp('companion')">{{
              setup.hasCompanion ? 'Upgrade…' : 'Install…'
            }}</UiButton>
          </SetupRow>
        </HomeSection>
        <HomeSection title="Add-ons">
          <SetupRow
            v-for="id in ADDON_IDS"
            :key="id"
            v-bind="ADDONS[id]"
            :badge="BADGES[setup.addons[id]]"
            :tone="setup.addons[id] === 'installed' ? 'good' : 'quiet'"
          >
            <UiButton
              v-if="setup.addons[id] !== 'installed'"
              :disabled="!setup.initialised"
              @click="offer(id)"
            >
              {{ setup.addons[id] === 'absent' ? 'Install…' : 'Update…' }}
            </UiButton>
          </SetupRow>
        </HomeSection>
      </template>
    </div>
    <InstallDialog v-if="offered" v-bind="offered" @close="closeOffer" />
  </div>
</template>

<style scoped>
.spec-kit {
  display: grid;
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  height: 100%;
}
header {
  display: flex;
  align-items: baseline;
  gap: 10px;
  padding: 0 24px;
  border-bottom: var(--hairline);
}
h1 {
  line-height: 60px;
}
.sections {
  padding: 22px 24px;
  overflow-y: auto;
}
.sections > * {
  max-width: 780px;
}
</style>
