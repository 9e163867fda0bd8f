import type { Task } from '../documents/document'

export const MOST_WORKERS = 4
const TASKS_TO_SPLIT = 4
const FILES_FOR_OWN_WORKER = 5

/** The tasks that one agent does, in order, and the files that are its alone. */
export interface Share {
  tasks: Task[]
  files: string[]
}

/** Work that ends before the next begins. In place, it has one share, which the step's own agent does. */
export interface Wave {
  phases: string[]
  inPlace: boolean
  shares: Share[]
}

interface Group {
  tasks: Task[]
  story: string | null
}

/** Two spellings are one file where letter case does not count. */
const sharesFile = (a: Share, b: Share) =>
  a.files.some((file) => b.files.some((other) => other.toLowerCase() === file.toLowerCase()))

const shareOf = (tasks: Task[]): Share => ({
  tasks: tasks.toSorted((a, b) => a.line - b.line),
  files: [...new Set(tasks.flatMap(({ files }) => files))],
})

/** Ticked tasks count too, so the waves stay the same from the first task to the last. */
export function wavesOf(tasks: Task[]): Wave[] {
  const byId = new Map<string | null, number>()
  for (const { id } of tasks) byId.set(id, (byId.get(id) ?? 0) + 1)
  // A claim names its task by id, and `[YOU]` marks what only a person can do.
  const isAssignable = ({ id, text }: Task) => id !== null && byId.get(id) === 1 && !text.includes('[YOU]')

  const waves: (Wave & { ofStories: boolean })[] = []
  for (const { tasks: group, story } of groupsOf(tasks)) {
    const shares = !group.every(isAssignable) ? null : story ? storyShares(group) : groundworkShares(group)
    const whole = shareOf(group)
    const phase = group[0]?.phase
    let wave = waves.at(-1)
    if (!shares && wave?.inPlace)
      wave.shares = [shareOf([...wave.shares.flatMap((one) => one.tasks), ...group])]
    else if (
      shares &&
      story &&
      wave?.ofStories &&
      wave.shares.length < MOST_WORKERS &&
      !wave.shares.some((other) => sharesFile(other, whole))
    )
      wave.shares.push(whole)
    else {
      wave = { phases: [], inPlace: !shares, shares: shares ?? [whole], ofStories: Boolean(shares && story) }
      waves.push(wave)
    }
    if (phase && !wave.phases.includes(phase)) wave.phases.push(phase)
  }
  return waves.map(({ ofStories, ...wave }) => wave)
}

/** A story's phase is one group. Elsewhere a group is a marked wave or, with no marks, a row of `[P]` tasks. */
function groupsOf(tasks: Task[]): Group[] {
  const groups: Group[] = []
  for (const task of tasks) {
    const group = groups.at(-1)
    const last = group?.tasks.at(-1)
    const belongs =
      last?.phase === task.phase &&
      last.story === task.story &&
      (task.story !== null ||
        (task.wave === null ? last.wave === null && last.parallel && task.parallel : last.wave === task.wave))
    if (group && belongs) group.tasks.push(task)
    else groups.push({ tasks: [task], story: task.story })
  }
  return groups
}

function storyShares(tasks: Task[]): Share[] | null {
  const share = shareOf(tasks)
  return share.files.length >= FILES_FOR_OWN_WORKER ? [share] : null
}

function groundworkShares(tasks: Task[]): Share[] | null {
  // A task that names no file might touch any.
  if (tasks.length < TASKS_TO_SPLIT || tasks.some(({ files }) => files.length === 0)) return null
  let clusters: Share[] = []
  for (const own of tasks.map((task) => shareOf([task]))) {
    const joined = clusters.filter((cluster) => sharesFile(cluster, own))
    const merged = shareOf([...joined, own].flatMap((cluster) => cluster.tasks))
    clusters = [...clusters.filter((cluster) => !joined.includes(cluster)), merged]
  }
  if (clusters.length < 2) return null
  const hands: Task[][] = Array.from({ length: Math.min(MOST_WORKERS, clusters.length) }, () => [])
  for (const cluster of clusters.toSorted((a, b) => b.tasks.length - a.tasks.length))
    hands.reduce((least, hand) => (hand.length < least.length ? hand : least)).push(...cluster.tasks)
  return hands.map(shareOf).toSorted((a, b) => (a.tasks[0]?.line ?? 0) - (b.tasks[0]?.line ?? 0))
}

export const openTasksOf = ({ tasks }: Share): Task[] =>
  tasks.filter(({ done, optional }) => !done && !optional)
