/** Longer than this, and a window that is still empty or still waiting would be noticed. */
const MOMENT_MS = 120

export const withinAMoment = (work: Promise<unknown>[]): Promise<unknown> =>
  Promise.race([Promise.all(work), new Promise((done) => setTimeout(done, MOMENT_MS))])

let drawing: Promise<unknown> | undefined

/**
 * Settles when the first frame of the window, or of a spec, is on screen, and is undefined at other times.
 * Every feature asks for its data as it is mounted, and answering them all would take the processor from that frame.
 */
export const firstFrame = (): Promise<unknown> | undefined => drawing

/** The first frame is the one after `content` has come. */
export function expectFirstFrame(content?: Promise<unknown>): void {
  // A task queued from a frame callback runs once that frame is painted. A hidden window has no frames.
  const painted = Promise.allSettled([content]).then(
    () => new Promise((done) => requestAnimationFrame(() => setTimeout(done))),
  )
  // After any earlier one, so that calls keep their order.
  const frame = Promise.all([drawing, withinAMoment([painted])]).then(() => {
    if (drawing === frame) drawing = undefined
  })
  drawing = frame
}
