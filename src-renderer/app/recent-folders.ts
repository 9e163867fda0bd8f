import { onMounted, shallowRef, type ShallowRef } from 'vue'
import { api } from './api'

export function useRecentFolders(): ShallowRef<{ root: string; name: string }[]> {
  const folders = shallowRef<{ root: string; name: string }[]>([])
  onMounted(async () => (folders.value = await api.desktop.recentFolders()))
  return folders
}
