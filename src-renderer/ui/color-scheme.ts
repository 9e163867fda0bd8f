import { readonly, ref } from 'vue'

const query = matchMedia('(prefers-color-scheme: dark)')
const dark = ref(query.matches)
query.addEventListener('change', () => (dark.value = query.matches))

/** For what is drawn outside the style sheets, such as diagrams and terminals. */
export const isDark = readonly(dark)

/** A token's present colour, as `rgb(…)`. */
export function colorOf(token: string): string {
  const probe = document.body.appendChild(document.createElement('span'))
  probe.style.color = `var(--${token})`
  const { color } = getComputedStyle(probe)
  probe.remove()
  return color
}
