import { defineStore } from 'pinia'
import { shallowRef } from 'vue'
import type { Place } from '@core/place'
import { api } from './api'
import { useSession } from './session'

export const useNavigation = defineStore('navigation', () => {
  const place = shallowRef<Place>(useSession().launch?.place ?? { page: 'home' })

  function go(next: Place) {
    place.value = next
    void api.desktop.rememberPlace({ place: { ...next, line: undefined } })
  }

  return { place, go }
})
