import { defineStore } from 'pinia'
import { computed, ref, shallowRef, watch } from 'vue'
import { messageOf, Refusal } from '@core/refusal'
import type { Choice } from '@core/runs/choice'
import { DESCRIPTION_LIMIT, imageFault } from '@core/specs/request'
import type { Image } from '@core/specs/request-shape'
import type { Api } from '@preload/bridge'
import { api } from '@renderer/app/api'
import { useQuestions } from '@renderer/app/questions'
import { useToasts } from '@renderer/app/toasts'
import { ensureTrust } from '@renderer/app/trust'
import { useProviders } from '../runs/providers'
import { useRuns } from '../runs/store'
import { useSpecs } from '../specs/store'
import type { ShortPath } from './short-paths'

/** The New Spec form. Every change is kept as a draft, so closing the dialog or the app loses nothing. */
export const useNewSpec = defineStore('new-spec', () => {
  const open = ref(false)
  /** Set where the form was opened for a bug or a quick change. */
  const shortPath = ref<ShortPath>()
  const description = ref('')
  const images = shallowRef<Image[]>([])
  const choice = shallowRef<Choice>({})
  const projects = shallowRef<Awaited<ReturnType<Api['creation']['projects']>>>([])
  const wanted = ref<{ project?: string; workflow?: string }>({})
  const error = ref<string>()
  /** What is being waited for, in words. */
  const progress = ref<string>()
  let restored: Promise<void> | undefined

  const project = computed(
    () => projects.value.find(({ path }) => path === wanted.value.project) ?? projects.value[0],
  )
  const workflows = computed(() => {
    const provider = choice.value.provider ?? useProviders().agentFor('specify').provider?.id ?? ''
    return (project.value?.workflows ?? []).filter(({ providers }) => providers?.includes(provider) ?? true)
  })
  const workflow = computed(
    () => workflows.value.find(({ name }) => name === wanted.value.workflow) ?? workflows.value[0],
  )
  const firstStep = () => workflow.value?.firstStep ?? 'specify'
  const excess = computed(() => description.value.length - DESCRIPTION_LIMIT)
  const isBlank = computed(() => description.value.trim() === '' && images.value.length === 0)
  const canCreate = computed(() => !progress.value && description.value.trim() !== '' && excess.value <= 0)

  async function restoreDraft() {
    const { project, workflow, ...draft } = await api.creation.draft()
    description.value ||= draft.description
    images.value = draft.images
    choice.value = draft.choice
    wanted.value = { project, workflow }
    const form = () => ({ description: description.value, choice: { ...choice.value }, ...wanted.value })
    watch(form, (changed) => api.creation.keepDraft(changed))
    watch(images, (changed) => api.creation.keepDraftImages({ images: changed }))
  }

  async function show(short?: ShortPath) {
    await (restored ??= restoreDraft())
    error.value = undefined
    shortPath.value = short
    open.value = true
    projects.value = await api.creation.projects()
  }

  /** Does one thing at a time, and says what it is doing and what went wrong. */
  async function attempt(doing: string, action: () => Promise<unknown>) {
    if (progress.value) return
    progress.value = doing
    error.value = undefined
    try {
      await action()
    } catch (refusal) {
      error.value = messageOf(refusal)
    } finally {
      progress.value = undefined
    }
  }

  const attach = (files: File[]) =>
    attempt('Attaching images…', async () => {
      const faults = []
      for (const file of files) {
        const fault = imageFault(file, images.value.length)
        if (fault) faults.push(`${file.name} is not attached. ${fault}.`)
        else images.value = [...images.value, { name: file.name, url: await dataUrlOf(file) }]
      }
      if (faults.length > 0) throw new Refusal('bad-input', faults.join(' '))
    })

  const addIssue = (issue: string) =>
    attempt('Reading the issue…', async () => {
      if (!(await ensureTrust())) return
      const read = await api.creation.readIssue({ issue })
      description.value = `${description.value}\n\n${read.description}`.trim()
    })

  function clear() {
    open.value = false
    description.value = ''
    images.value = []
  }

  async function discard() {
    const question = {
      title: 'Discard this draft?',
      message: 'Its text and images will be gone. Keep for Later closes the form without losing them.',
      action: 'Discard',
    }
    if (isBlank.value || (await useQuestions().confirm(question))) clear()
  }

  /** Makes the spec and opens it. Then `begin` sets an agent to work on it. */
  async function createAnd(begin: (path: string) => Promise<unknown>, short?: ShortPath) {
    if (!canCreate.value) return
    await attempt('Creating the spec…', async () => {
      if (!(await ensureTrust())) return
      await api.runs.check({ step: short ? 'specify' : firstStep(), ...choice.value })
      const { path } = await api.creation.create({
        description: description.value,
        images: images.value,
        project: project.value?.path,
        workflow: workflow.value?.name,
        ...(short && { [short]: true }),
      })
      clear()
      useSpecs().open(path)
      await begin(path).catch(useToasts().showError)
    })
  }

  const createShort = (short: ShortPath) =>
    createAnd((path) => useRuns().start(path, 'specify', choice.value), short)

  const create = () =>
    shortPath.value
      ? createShort(shortPath.value)
      : createAnd((path) => useRuns().start(path, firstStep(), choice.value))

  return {
    ...{ open, shortPath, description, images, choice, projects, wanted, error, progress },
    ...{ project, workflows, workflow, excess, isBlank, canCreate },
    ...{ show, attach, addIssue, discard, createAnd, create, createShort },
  }
})

function dataUrlOf(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader()
    reader.onload = () => resolve(reader.result as string)
    reader.onerror = () => reject(new Refusal('unreadable', `${file.name} could not be read.`))
    reader.readAsDataURL(file)
  })
}
