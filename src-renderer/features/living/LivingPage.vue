<script setup lang="ts">
import { computed } from 'vue'
import { isMarkdown, parentOf } from '@core/paths'
import { api } from '@renderer/app/api'
import { useNavigation } from '@renderer/app/navigation'
import type { MenuItem } from '@renderer/ui/menu'
import UiBadge from '@renderer/ui/UiBadge.vue'
import UiButton from '@renderer/ui/UiButton.vue'
import UiEmpty from '@renderer/ui/UiEmpty.vue'
import UiMenu from '@renderer/ui/UiMenu.vue'
import RefineButton from '../revisions/RefineButton.vue'
import RevisionBar from '../revisions/RevisionBar.vue'
import UnreviewedChanges from '../revisions/UnreviewedChanges.vue'
import SpecFact from '../viewer/SpecFact.vue'
import { useAdoption } from './adoption'
import CoveragePane from './CoveragePane.vue'
import DriftPane from './DriftPane.vue'
import LivingDocument from './LivingDocument.vue'
import LivingFrame from './LivingFrame.vue'
import { canMove, useLiving } from './store'

const living = useLiving()
const navigation = useNavigation()
const adoption = useAdoption()
living.loadOrphans()

const capability = computed(() => living.shown)
const isOrphan = computed(() => living.orphans?.some((one) => one === capability.value))
const drifted = computed(() => living.driftOf(capability.value?.spec ?? '')?.drifted.length ?? 0)

const tabs = computed(() => {
  if (!capability.value) return []
  const { spec, tiers } = capability.value
  const documents = [{ id: spec, label: 'Spec' }, ...tiers.map(({ path, label }) => ({ id: path, label }))]
  return isOrphan.value
    ? documents
    : [...documents, { id: 'tests', label: 'Tests' }, { id: 'drift', label: 'Drift', count: drifted.value }]
})
const tab = computed({
  get: () => (tabs.value.find(({ id }) => id === navigation.place.part) ?? tabs.value[0])?.id ?? '',
  set: (part) => living.open(capability.value?.spec ?? '', part),
})

const menu = computed((): MenuItem[] => {
  const one = capability.value
  if (!one) return []
  const [to, label] =
    one.layout === 'central'
      ? (['colocated', 'Move Beside Its Code'] as const)
      : (['central', 'Move to the Central Folder'] as const)
  return [
    ...(canMove(one) ? [{ label, icon: 'arrow-swap', run: () => living.move(one, to) }] : []),
    { label: 'Copy Name', icon: 'copy', run: () => api.desktop.copyText({ text: one.name }) },
    { label: 'Copy Path', icon: 'copy', run: () => api.desktop.copyText({ text: one.spec }) },
  ]
})

/** An orphan is taken to describe the folder that it lies in. */
function register({ name, spec, layout }: { name: string; spec: string; layout: string }) {
  const match = layout === 'central' ? `**/${name}/**` : [parentOf(spec), '**'].filter(Boolean).join('/')
  return adoption.register([{ name: name.replace(/[^\p{L}\p{N}_.]+/gu, '-'), spec, match: [match] }])
}
</script>

<template>
  <LivingFrame v-if="capability" v-model:tab="tab" :title="capability.title" :tabs="tabs">
    <template #title>
      <UiBadge v-if="isOrphan">Not registered</UiBadge>
      <UiBadge v-if="capability.draft" tone="attention">Draft</UiBadge>
      <span class="path quiet truncated">{{ capability.spec }}</span>
      <UiButton v-if="isOrphan" primary @click="register(capability)">Register</UiButton>
      <UiButton v-if="drifted > 0" icon="sync" :primary="tab === 'drift'" @click="living.update(capability)"
        >Update to Match Code</UiButton
      >
      <RefineButton v-if="isMarkdown(tab)" :subject="tab" />
      <UiMenu :items="menu" align="end"><UiButton icon="ellipsis" label="More actions" /></UiMenu>
    </template>
    <template #facts>
      <SpecFact :count="capability.requirements" noun="requirement" />
      <SpecFact :count="capability.scenarios" noun="scenario" />
      <SpecFact
        v-if="capability.coverage"
        :count="capability.coverage.covered"
        :of="capability.coverage.total"
        noun="requirement"
        >covered</SpecFact
      >
      <span class="quiet truncated" :title="capability.match.join('\n')">{{
        capability.match.slice(0, 3).join(', ')
      }}</span>
      <UnreviewedChanges />
    </template>
    <template v-if="isMarkdown(tab)" #notices>
      <RevisionBar :subject="tab" @show="(_file, line) => navigation.go({ ...navigation.place, line })" />
    </template>
    <DriftPane v-if="tab === 'drift'" :spec="capability.spec" />
    <CoveragePane v-else-if="tab === 'tests'" :capability="capability" />
    <UiEmpty v-else-if="tab === capability.spec && !capability.exists" icon="book" title="Not written yet">
      The first feature that is folded into {{ capability.name }} creates {{ capability.spec }}.
    </UiEmpty>
    <LivingDocument v-else :key="tab" :path="tab" :line="navigation.place.line" />
  </LivingFrame>
  <UiEmpty
    v-else-if="living.list && living.orphans"
    icon="question"
    title="This living spec is not here any more"
  >
    {{
      living.list.problems[0] ??
      'It was moved or deleted, or it is on another branch. Choose another from the list.'
    }}
  </UiEmpty>
</template>

<style scoped>
.path {
  flex: 1 1 0;
}
</style>
