import { api } from '@renderer/app/api'

/** Colours a fence's code. Its words stay the same, and the plain text shows until then. */
async function colour(fence: HTMLElement): Promise<void> {
  const code = fence.querySelector('code')
  if (!code) return
  const html = await api.documents.highlight({
    code: code.textContent,
    language: fence.dataset.language ?? '',
  })
  if (html !== null) code.innerHTML = html
}

const nearTheView = new IntersectionObserver(
  (entries) => {
    for (const { isIntersecting, target } of entries) {
      if (!isIntersecting) continue
      nearTheView.unobserve(target)
      void colour(target as HTMLElement)
    }
  },
  { scrollMargin: '600px' },
)

/** Returns the way to call it off. */
export function colourWhenSeen(fence: HTMLElement): () => void {
  nearTheView.observe(fence)
  return () => nearTheView.unobserve(fence)
}
