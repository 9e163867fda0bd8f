import type { RunRecord } from '@core/record/record'
import { commandLine } from '@core/runs/command-line'
import { promptNamed } from '../system/resources'

/** What a step of a bug is told beyond its own prompt. */
export function bugNotes({ reproduction }: RunRecord, step: string): string | null {
  if (step === 'specify') return promptNamed('bug-report')
  if (step !== 'implement' || !reproduction) return null
  const { path, argv, before } = reproduction
  return promptNamed('bug-fix', { path, command: commandLine(argv), output: before.output })
}
