<template>
  <div class="pane">
    <div class="column"><slot /></div>
  </div>
</template>

<style scoped>
.pane {
  flex: 1;
  min-height: 0;
  overflow-y: auto;
}
.column {
  max-width: 900px;
  margin: 0 auto;
  /* The foot keeps the last row clear of a floating footer. */
  padding: 20px 28px 110px;
  overflow-wrap: anywhere;
}
.column > :slotted(.lead) {
  display: flex;
  align-items: center;
  gap: 8px;
  margin-bottom: 12px;
}
.column > :slotted(.lead) > :first-child {
  flex: 1;
}
</style>
