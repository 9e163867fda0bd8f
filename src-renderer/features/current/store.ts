import { defineStore } from 'pinia'
import { computed, shallowRef, watch } from 'vue'
import { joinPath } from '@core/paths'
import type { SpecSummary } from '@core/specs/spec'
import { api } from '@renderer/app/api'
import { useLiveQuery } from '@renderer/app/live-query'
import { useQuestions } from '@renderer/app/questions'
import { useToasts } from '@renderer/app/toasts'
import { ensureTrust } from '@renderer/app/trust'
import { useSpecs } from '../specs/store'
import { useOpenSpec } from '../viewer/store'

/** Spec Kit's current feature, in the project that was last looked at. */
export const useCurrent = defineStore('current', () => {
  const specs = useSpecs()
  const open = useOpenSpec()
  const toasts = useToasts()
  const project = shallowRef('')
  const { value: feature, reload } = useLiveQuery(
    () => joinPath(project.value, '.specify/feature.json'),
    () => api.current.read({ project: project.value }),
  )
  const spec = computed(() => specs.byPath.get(feature.value?.path ?? ''))
  /** Counts the commits made here, since a commit changes no file of the spec. */
  const commits = shallowRef(0)

  async function choose(chosen: SpecSummary) {
    await api.current.choose({ spec: chosen.path })
    project.value = chosen.project
  }

  const clear = () => api.current.clear({ project: project.value })

  async function commitPlanning(path: string) {
    if (!(await ensureTrust())) return
    const { subject, files } = await api.current.planning({ spec: path })
    if (files.length === 0) return toasts.show({ message: 'Its planning files are all committed.' })
    const agrees = await useQuestions().confirm({
      title: 'Commit the planning files?',
      message: `The commit is titled “${subject}”. Your other work stays out of it, staged or not.`,
      lists: { [`In ${path}`]: files },
      action: 'Commit',
    })
    if (!agrees) return
    await api.current.commit({ spec: path, agreed: files })
    commits.value++
    toasts.show({ message: `Committed: ${subject}` })
  }

  watch(
    () => open.spec?.project,
    (shown) => (project.value = shown ?? project.value),
    { immediate: true },
  )
  // A spec that comes or goes can be the one that is named, or the only one.
  watch(() => [specs.byPath.size, Boolean(spec.value)].join(), reload)
  return { project, feature, spec, commits, choose, clear, commitPlanning }
})
