import type { Task } from '../documents/document'
import { addTo, groupBy, memoized } from '../groups'
import type { TaskSummary } from '../record/notes'

export interface ChangedFile {
  /** From the workspace's root. */
  path: string
  kind: 'added' | 'changed' | 'deleted'
  /** Null for what is not text. */
  lines: { added: number; removed: number } | null
}

export interface DiffLine {
  /** A `gap` stands for the unchanged lines between two hunks. */
  kind: 'added' | 'removed' | 'same' | 'gap'
  /** In the new file, or for a removed line in the old one. */
  line: number
  text: string
}

export interface ChangeGroup {
  /** Empty for the files that no task names. */
  tasks: Pick<Task, 'id' | 'text' | 'line' | 'done'>[]
  files: ChangedFile[]
}

/** People name a file from the project, from a package inside it, or by its name alone. */
export function fileFinder(paths: string[]): (named: string) => string[] {
  const keyOf = (path: string) =>
    `/${path
      .normalize()
      .toLowerCase()
      .replaceAll('\\', '/')
      .replace(/^\.?\//, '')}`
  const lastOf = (key: string) => key.slice(key.lastIndexOf('/'))
  let byName: Map<string, string[]> | undefined
  return memoized((named) => {
    const key = keyOf(named)
    byName ??= groupBy(paths, (path) => lastOf(keyOf(path)))
    return (byName.get(lastOf(key)) ?? []).filter((path) => keyOf(path).endsWith(key))
  })
}

/** The files that a task names, and those that the agent recorded for it. */
export function taskFiles(summaries: TaskSummary[]): (task: Task) => string[] {
  const recorded = new Map<string | null, string[]>(summaries.map(({ id, files }) => [id, files]))
  return ({ id, files }) => [...new Set([...files, ...(recorded.get(id) ?? [])])]
}

/** Each file shows once, under all the tasks that name it. */
export function groupByTask(files: ChangedFile[], tasks: Task[], summaries: TaskSummary[]): ChangeGroup[] {
  const find = fileFinder(files.map(({ path }) => path))
  const filesOf = taskFiles(summaries)
  const owners = new Map<string, ChangeGroup['tasks']>()
  for (const task of tasks) {
    const { id, text, line, done } = task
    for (const path of new Set(filesOf(task).flatMap(find))) addTo(owners, path, { id, text, line, done })
  }
  const groups = new Map<string, ChangeGroup>()
  for (const file of files) {
    const named = owners.get(file.path) ?? []
    const key = named.map(({ line }) => line).join()
    const group = groups.get(key) ?? { tasks: named, files: [] }
    group.files.push(file)
    groups.set(key, group)
  }
  const placeOf = (group: ChangeGroup) => group.tasks[0]?.line ?? Infinity
  return [...groups.values()].sort((a, b) => placeOf(a) - placeOf(b))
}

export function diffLinesOf(hunks: { oldStart: number; newStart: number; lines: string[] }[]): DiffLine[] {
  return hunks.flatMap(({ oldStart, newStart, lines }, index) => {
    let [before, after] = [oldStart, newStart]
    const rows = lines.flatMap((source): DiffLine | [] => {
      const text = source.slice(1).replace(/\r$/, '')
      if (source.startsWith('\\')) return []
      if (source.startsWith('-')) return { kind: 'removed', line: before++, text }
      if (source.startsWith('+')) return { kind: 'added', line: after++, text }
      before++
      return { kind: 'same', line: after++, text }
    })
    return index === 0 ? rows : [{ kind: 'gap' as const, line: newStart, text: '' }, ...rows]
  })
}
