/** Longer than this, and a window that is still empty or still waiting would be noticed. */
const MOMENT_MS = 120

export const withinAMoment = (work: Promise<unknown>[]): Promise<unknown> =>
  Promise.race([Promise.all(work), new Promise((done) => setTimeout(done, MOMENT_MS))])

let drawing: Promise<unknown> | undefined

/**
 * Settles when the first frame is on screen, and is undefined before and after it is drawn. Every feature asks
 * for its data as it is mounted, and answering them all would take the processor from that frame.
 */
export const firstFrame = (): Promise<unknown> | undefined => drawing

export function drawFirstFrame(mount: () => void): void {
  // A task queued from a frame callback runs once that frame is painted. A hidden window has no frames.
  const painted = new Promise((done) => requestAnimationFrame(() => setTimeout(done)))
  drawing = withinAMoment([painted]).then(() => (drawing = undefined))
  mount()
}
