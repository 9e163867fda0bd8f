/** Longer than this, and a window that is still empty or still waiting would be noticed. */
const MOMENT_MS = 120

export const withinAMoment = (work: unknown[]): Promise<unknown> =>
  Promise.race([Promise.allSettled(work), new Promise((done) => setTimeout(done, MOMENT_MS))])

/** A task queued from a frame callback runs once that frame is painted. A hidden window has no frames. */
const nextPaint = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)))

let drawing: Promise<unknown> | undefined

/**
 * Settles when the first frame of the window, or of a spec, is on screen, and is undefined at other times.
 * Every feature asks for its data as it is mounted, and answering them all would take the processor from that frame.
 */
export const firstFrame = (): Promise<unknown> | undefined => drawing

/** The first frame is the one after `content` has come. */
export function expectFirstFrame(content: unknown[]): void {
  const painted = withinAMoment(content).then(() => withinAMoment([nextPaint()]))
  // After any earlier one, so that calls keep their order.
  const frame = Promise.all([drawing, painted]).then(() => {
    if (drawing === frame) drawing = undefined
  })
  drawing = frame
}
