<script setup lang="ts">
import { useTemplateRef, watchPostEffect } from 'vue'
import UiIcon from '@renderer/ui/UiIcon.vue'
import UiTree from '@renderer/ui/UiTree.vue'
import DocumentRow from './DocumentRow.vue'
import ListProgress from './ListProgress.vue'
import { menuOf } from './menus'
import type { Row } from './rows'
import SpecRow from './SpecRow.vue'
import { useSpecs } from './store'
import { useSpecTree } from './tree-store'
import TreeTools from './TreeTools.vue'

const specs = useSpecs()
const tree = useSpecTree()
const input = useTemplateRef<HTMLInputElement>('input')
const list = useTemplateRef<{ focus: () => void }>('list')

watchPostEffect(() => {
  const target = tree.wantsFocus && (tree.wantsFocus === 'filter' ? input.value : list.value)
  if (!target) return
  target.focus()
  tree.wantsFocus = undefined
})

function activate(row: Row | undefined) {
  if (row?.kind === 'spec') specs.open(row.spec.path)
  else if (row?.kind === 'document') specs.open(row.spec.path, row.file)
  else if (row) tree.toggle(row)
}
</script>

<template>
  <div class="specs">
    <input
      v-if="tree.showsFilter"
      ref="input"
      v-model="tree.filter"
      type="search"
      aria-label="Filter specs"
      placeholder="Filter by name or number"
      @keydown.esc.prevent="tree.closeFilter()"
      @keydown.down.prevent="tree.focus('tree')"
      @keydown.enter="$event.isComposing || activate(tree.rows.find(({ kind }) => kind === 'spec'))"
    />
    <p v-if="tree.rows.length === 0 && !specs.scanning" class="quiet">
      {{
        specs.all.length > 0
          ? 'No spec has that name. Clear the filter to see them all.'
          : 'No specs yet. Describe a feature with + above.'
      }}
    </p>
    <UiTree
      ref="list"
      class="list"
      label="Specs"
      :rows="tree.rows"
      :menu="menuOf"
      @toggle="tree.toggle"
      @activate="activate"
    >
      <template v-if="tree.rows.length > 0" #tools><TreeTools /></template>
      <template #default="{ row, showMenu }">
        <span v-if="row.indent > 0" class="indent" :style="{ width: `${row.indent * 12 - 8}px` }" />
        <SpecRow v-if="row.kind === 'spec'" :row="row" :spec="row.spec" @more="showMenu" />
        <DocumentRow v-else-if="row.kind === 'document'" :row="row" />
        <template v-else>
          <UiIcon :icon="row.expanded ? 'chevron-down' : 'chevron-right'" tone="quiet" />
          <span v-if="row.kind === 'group'" class="caption">{{ row.label }}</span>
          <template v-else>
            <span class="project quiet truncated" :title="row.label">{{ row.label }}</span>
            <small class="quiet">{{ row.count }}</small>
          </template>
        </template>
      </template>
    </UiTree>
    <ListProgress />
    <p v-for="message in specs.skipped" :key="message" class="skipped quiet" role="note">{{ message }}</p>
  </div>
</template>

<style scoped>
.specs {
  container: specs / inline-size;
  display: flex;
  flex-direction: column;
}
input {
  width: auto;
  margin: 2px 12px 5px;
  padding: 4px 9px;
}
p {
  padding: 6px 16px;
  overflow-wrap: anywhere;
}
.list,
.project {
  flex: 1;
}
.indent {
  flex: none;
}
.project {
  font-weight: 550;
}
small,
.skipped {
  font-size: var(--size-small);
}
.skipped {
  border-top: var(--hairline);
}
</style>
