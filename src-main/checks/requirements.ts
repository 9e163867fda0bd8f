import type { Finding, Severity } from '@core/checks/finding'
import { adviceOf } from '@core/checks/writing'
import { joinPath } from '@core/paths'
import { isClosed } from '@core/record/status'
import { REVIEW_FILE } from '@core/review/file-names'
import { describeSpec } from '@core/specs/describe'
import type { SpecFolder } from '@core/specs/spec'
import { isImplementing } from '@core/workflows/workflow'
import { holdOnImplement } from '../sign-off/gate'
import { reviewOf } from '../sign-off/reading'
import type { Workspace } from '../workspace/workspace'

/** The writing check, the open questions and the sign-off. A closed spec can no longer be reworded, so it is let be. */
export async function checkRequirements(folder: SpecFolder, workspace: Workspace): Promise<Finding[]> {
  const { requirements, questions, problem } = reviewOf(folder)
  const findings: Finding[] = []
  const add = (
    severity: Severity,
    code: string,
    { file, line }: { file: string; line: number },
    message: string,
  ) => findings.push({ severity, code, path: joinPath(folder.path, file), line, message })

  if (problem) add('error', 'REVIEW-UNREADABLE', { file: REVIEW_FILE, line: 1 }, problem)
  const { status, next } = describeSpec(folder)
  if (isClosed(status)) return findings

  for (const question of questions)
    add('warning', 'OPEN-QUESTION', question, `${question.id} is open: ${question.text}`)
  for (const one of requirements) {
    const { id, state, decision } = one
    for (const found of state === 'approved' ? [] : one.advice)
      add(
        'warning',
        `WRITING-${found.rule.toUpperCase().replaceAll('_', '-')}`,
        one,
        `${id}: ${adviceOf(found)}`,
      )
    if (state === 'lapsed')
      add('warning', 'REVIEW-LAPSED', one, `${id} was reworded after its review. Review it again.`)
    if (state === 'changes_requested')
      add('warning', 'REVIEW-CHANGE-REQUESTED', one, `${id} has a change request: ${decision?.comment ?? ''}`)
    if (one.form !== 'heading' && /#\d+$/.test(id))
      add(
        'warning',
        'REQUIREMENT-REPEATED',
        one,
        `${id.replace(/#\d+$/, '')} is defined twice. Give this one its own id.`,
      )
  }
  const hold =
    !problem &&
    isImplementing(folder.format.workflow.steps, next) &&
    (await holdOnImplement(workspace, folder))
  if (hold) add('warning', 'REVIEW-PENDING', requirements[0] ?? { file: '', line: 1 }, hold)
  return findings
}
