/** Gives the focus to any element, a control or not, and says whether it took it. */
export function holdFocus(element: HTMLElement): boolean {
  const lendsIndex = element.tabIndex < 0 && !element.hasAttribute('tabindex')
  if (lendsIndex) element.tabIndex = -1
  element.focus({ preventScroll: true })
  element.toggleAttribute('data-held', element.tabIndex < 0)

  function release() {
    // The window lost the focus, not the element.
    if (document.activeElement === element) return
    element.removeEventListener('blur', release)
    element.removeAttribute('data-held')
    if (lendsIndex) element.removeAttribute('tabindex')
  }
  element.addEventListener('blur', release)
  release()
  return document.activeElement === element
}

/** An area is a part of the window that F6 stops at. Its `data-area` selects what takes the focus there. */
function enter(area: HTMLElement | null | undefined) {
  const entry = area?.dataset.area && area.querySelector<HTMLElement>(area.dataset.area)
  if (area && !(entry && holdFocus(entry))) holdFocus(area)
}

export function moveToArea(step: 1 | -1): void {
  const areas = Array.from(document.querySelectorAll<HTMLElement>('[data-area]')).filter(
    ({ childElementCount }) => childElementCount > 0,
  )
  const current = areas.findLastIndex((area) => area.contains(document.activeElement))
  enter(areas.at((current < 0 ? Math.min(step, 0) : current + step) % areas.length))
}

const canKeepFocus = (element: HTMLElement) => element.checkVisibility() && !element.matches(':disabled')

/** When the focused element goes or is disabled, what was around it takes the focus, so Tab goes on from there. */
export function keepFocus(): void {
  let path: HTMLElement[] = []

  function recover() {
    const [lost, ...around] = path
    if (!lost || document.activeElement !== document.body || canKeepFocus(lost)) return
    const left = around.filter((one) => one.isConnected && one.closest('[data-area], dialog[open]'))
    if (!left.some((one) => one.childElementCount > 0 && !one.matches('main') && holdFocus(one)))
      enter(document.querySelector('main'))
  }

  addEventListener('focusin', (event) => {
    path = event.composedPath().filter((target) => target instanceof HTMLElement)
  })
  // A frame later, so that a component which knows a better place comes first.
  addEventListener('focusout', ({ relatedTarget }) => relatedTarget ?? requestAnimationFrame(recover))
}
