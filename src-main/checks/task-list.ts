import { uncovered } from '@core/checks/coverage'
import type { Finding } from '@core/checks/finding'
import { checkPlan, ownerOf, type Owner, type PlanWarning } from '@core/checks/plan'
import { linesOf } from '@core/documents/lines'
import { readFacts } from '@core/documents/parser'
import { joinPath, relativeTo } from '@core/paths'
import { isClosed } from '@core/record/status'
import { signablesOf, type Signable } from '@core/review/sign-off-subjects'
import { describeSpec } from '@core/specs/describe'
import type { SpecFolder } from '@core/specs/spec'
import type { Workspace } from '../workspace/workspace'

export interface TaskListReport {
  file: string
  warnings: PlanWarning[]
  /** How many open tasks write code. */
  toCode: number
  /** Who does each of the other open tasks. */
  owners: { id: string | null; line: number; owner: Owner }[]
  uncovered: Signable[]
}

/** Null when there is no task list, or the spec is closed. */
export function taskListReport(folder: SpecFolder, { files }: Workspace): TaskListReport | null {
  const { steps, status } = describeSpec(folder)
  const written = (name: string) => steps.find((step) => step.name === name && step.written)?.file
  const [file, specFile] = [written('tasks'), written('specify')]
  if (!file || isClosed(status)) return null
  const text = folder.read(file)
  const { tasks } = readFacts(text)
  if (tasks.length === 0) return null

  const specText = specFile ? folder.read(specFile) : ''
  const specLines = linesOf(specText)
  const stories = readFacts(specText).stories.map(({ id, line, endLine }) => ({
    id,
    text: specLines.slice(line - 1, endLine).join('\n'),
  }))
  const read = new Map<string, string | null>()
  function readFile(path: string) {
    const whole = joinPath(folder.project, path)
    if (!read.has(path))
      read.set(path, files.stat(whole)?.isFile() ? files.readBytes(whole).toString() : null)
    return read.get(path) ?? null
  }
  const spec = relativeTo(folder.project, folder.path)
  const open = tasks.filter(({ done }) => !done)
  const owners = open
    .map((task) => ({ id: task.id, line: task.line, owner: ownerOf(task, spec) }))
    .filter(({ owner }) => owner !== 'code')
  return {
    file,
    warnings: checkPlan(tasks, stories, readFile),
    toCode: open.length - owners.length,
    owners,
    uncovered: uncovered(signablesOf(folder), tasks, linesOf(text)),
  }
}

export function checkTaskList(folder: SpecFolder, workspace: Workspace): Finding[] {
  const report = taskListReport(folder, workspace)
  if (!report) return []
  const path = joinPath(folder.path, report.file)
  return [
    ...report.warnings.map(({ code, line, message, early }): Finding => ({
      severity: 'warning',
      code,
      path,
      line,
      message: early
        ? `${message} Or have its tests written there: \`specdesk tests ${folder.path} at ${early.story} ${early.task}\`.`
        : message,
    })),
    ...report.owners.map(({ id, line, owner }): Finding => ({
      severity: 'info',
      code: 'PLAN-OWNER',
      path,
      line,
      message: `${id ?? 'This task'} is ${owner === 'you' ? 'for a person to do' : 'planning work: it writes no code'}.`,
    })),
    ...report.uncovered.map(({ id, file, line }): Finding => ({
      severity: 'warning',
      code: 'REQUIREMENT-UNCOVERED',
      path: joinPath(folder.path, file),
      line,
      message: `No task names ${id} or shares its words. Add a task, or cite it in the one that covers it.`,
    })),
  ]
}
