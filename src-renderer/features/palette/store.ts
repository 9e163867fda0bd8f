import { defineStore } from 'pinia'
import { ref } from 'vue'
import { useNavigation } from '@renderer/app/navigation'

export const usePalette = defineStore('palette', () => {
  const navigation = useNavigation()
  const open = ref(false)
  /** The search page's words. They stay, so that Back returns to the same results. */
  const searchWords = ref('')
  /** Counts the requests for the search page, which takes the focus at each. */
  const searchRequests = ref(0)

  function search(words = searchWords.value) {
    searchWords.value = words
    searchRequests.value++
    if (navigation.place.page !== 'search') navigation.go({ page: 'search' })
  }

  return { open, searchWords, searchRequests, search }
})
