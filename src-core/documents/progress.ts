import type { Task } from './document'

export interface TaskProgress {
  done: number
  total: number
}

export const progressOf = (tasks: Task[]): TaskProgress => ({
  done: tasks.filter(({ done }) => done).length,
  total: tasks.length,
})

/** No boxes means unknown, never finished. */
export const allTasksDone = (tasks: Task[]): boolean =>
  tasks.some(({ done }) => done) && tasks.every(({ done, optional }) => done || optional)
