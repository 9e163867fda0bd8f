import { defineStore } from 'pinia'
import { markRaw, shallowRef } from 'vue'
import { features, inOrder } from './features'

/** Which of the features' views the sidebar shows. */
export const useSidebar = defineStore('sidebar', () => {
  const views = markRaw(inOrder(features.flatMap(({ sidebarViews = [] }) => sidebarViews)))
  const view = shallowRef(views[0])

  function show(label: string) {
    view.value = views.find((one) => one.label === label) ?? view.value
  }

  return { views, view, show }
})
