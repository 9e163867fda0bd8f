import { defineStore } from 'pinia'
import { computed, onScopeDispose, shallowReactive, shallowRef, watch } from 'vue'
import { isMarkdown, nameOf } from '@core/paths'
import { api, onEvent } from '@renderer/app/api'
import { useLiveQuery } from '@renderer/app/live-query'

/** The review of what the window shows: a spec, or a lone document. */
export const useReviewStore = defineStore('comments', () => {
  const followers = shallowReactive(new Set<() => string>())
  const subject = computed(() => [...followers].at(-1)?.())
  // A lone document's comments are beside it, so its folder is what is watched.
  const folder = () =>
    subject.value && isMarkdown(subject.value)
      ? subject.value.slice(0, -nameOf(subject.value).length - 1)
      : subject.value
  const { value, reload } = useLiveQuery(folder, async () => {
    const spec = subject.value ?? ''
    return { subject: spec, ...(await api.revisions.status({ spec })) }
  })
  watch(subject, (now) => now && isMarkdown(now) && reload())
  onEvent('review.changed', () => void reload())
  onEvent('run.changed', () => void reload())

  const loaded = computed(() => (value.value?.subject === subject.value ? value.value : undefined))
  const revision = computed(() => loaded.value?.revision ?? null)
  /** What the agent has, or had, in hand. */
  const sent = computed(() =>
    revision.value && revision.value.state !== 'undone' ? revision.value.asks : [],
  )
  const isAwaitingDecision = computed(
    () => revision.value?.kind === 'refine' && revision.value.state !== 'undone',
  )

  return {
    followers,
    subject,
    reload,
    revision,
    sent,
    comments: computed(() => loaded.value?.comments ?? []),
    /** What Refine would send now. */
    waiting: computed(() => (isAwaitingDecision.value ? [] : (loaded.value?.waiting ?? []))),
    /** Starts a comment from the keyboard, while a document that takes comments is on screen. */
    beginComment: shallowRef<() => unknown>(),
  }
})

/** The review of a subject, kept current for as long as the calling component lives. */
export function useReview(subject: () => string): ReturnType<typeof useReviewStore> {
  const review = useReviewStore()
  review.followers.add(subject)
  onScopeDispose(() => review.followers.delete(subject))
  return review
}
