import { defineStore } from 'pinia'
import { ref } from 'vue'
import { messageOf } from '@core/refusal'
import { api } from '@renderer/app/api'
import { useToasts } from '@renderer/app/toasts'
import { ensureTrust } from '@renderer/app/trust'
import { useRuns } from '../runs/store'
import { useSpecs } from '../specs/store'

/** The New Spec form. Its text outlives the dialog, so closing that loses nothing. */
export const useNewSpec = defineStore('new-spec', () => {
  const open = ref(false)
  const description = ref('')
  const error = ref<string>()
  const creating = ref(false)

  async function create() {
    if (creating.value || description.value.trim() === '') return
    creating.value = true
    error.value = undefined
    try {
      if (!(await ensureTrust())) return
      await api.runs.check()
      const { path } = await api.creation.create({ description: description.value })
      open.value = false
      description.value = ''
      useSpecs().open(path)
      await useRuns().start(path, 'specify').catch(useToasts().showError)
    } catch (refusal) {
      error.value = messageOf(refusal)
    } finally {
      creating.value = false
    }
  }

  return { open, description, error, creating, create }
})
