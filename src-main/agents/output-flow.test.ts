import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { OutputFlow } from './output-flow'

beforeEach(() => vi.useFakeTimers())
afterEach(() => vi.useRealTimers())

/** A flow whose window is 200,000 characters behind. */
function flooded() {
  const program = { paused: false, alive: true }
  const flow = new OutputFlow({
    pause: () => (program.paused = true),
    resume: () => (program.paused = false),
    isAlive: () => program.alive,
  })
  flow.follow()
  flow.noteReceived(200_000)
  flow.noteParsed(200_000)
  return { flow, program }
}

test('a program waits until the window has nearly caught up', () => {
  const { flow, program } = flooded()
  flow.noteDrawn(150_000)
  expect(program.paused).toBe(true)
  flow.noteDrawn(195_000)
  expect(program.paused).toBe(false)
})

test('a window that stops drawing is left behind', () => {
  const { flow, program } = flooded()
  vi.advanceTimersByTime(1100)
  expect([program.paused, flow.isFollowed]).toEqual([false, false])
})

test('the last output of a program that has ended is read at once', () => {
  const { flow, program } = flooded()
  program.alive = false
  vi.advanceTimersByTime(50)
  flow.noteReceived(4000)
  expect(program.paused).toBe(false)
})
