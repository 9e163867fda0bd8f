import * as z from 'zod'
import type { Finding } from '@core/checks/finding'
import { Refusal } from '@core/refusal'
import { checkersFor } from '../checks/checkers'
import { similarSpecs } from '../checks/similar'
import { taskListReport } from '../checks/task-list'
import { readingOnce } from '../workspace/spec-folders'
import { allSpecFolders, specNamed } from '../workspace/specs'
import { operation, specName } from './operation'

/** Every check on one spec, or on the whole folder. */
export const run = operation({ spec: specName.optional() }, async ({ spec }, workspace) => {
  const findings: Finding[] = []
  const checkers = checkersFor(workspace)
  const folders = spec ? [specNamed(workspace, spec)] : allSpecFolders(workspace.files)
  for (const listed of folders) {
    const folder = readingOnce(listed)
    const found: Finding[] = []
    for (const checker of checkers) {
      try {
        found.push(...((await checker.spec?.(folder, workspace)) ?? []))
      } catch (error) {
        if (!(error instanceof Refusal)) throw error
        const { message } = error
        if (!found.some((finding) => finding.message === message))
          found.push({ severity: 'error', code: 'SPEC-UNREADABLE', path: folder.path, line: 1, message })
      }
    }
    findings.push(...found)
  }
  for (const checker of checkers) findings.push(...((await checker.specs?.(folders, workspace)) ?? []))
  if (!spec) for (const checker of checkers) findings.push(...((await checker.workspace?.(workspace)) ?? []))
  return findings.sort((a, b) => (a.path === b.path ? a.line - b.line : a.path < b.path ? -1 : 1))
})

/** The plan checks on a spec's task list, who does each task, and what no task covers. Null without a task list. */
export const taskList = operation({ spec: specName }, ({ spec }, workspace) =>
  taskListReport(readingOnce(specNamed(workspace, spec)), workspace),
)

/** The specs that may already hold the feature described. */
export const similar = operation({ description: z.string().max(20_000) }, ({ description }, workspace) =>
  similarSpecs(workspace, description),
)
