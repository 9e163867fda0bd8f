import type { SpecFile, SpecStep } from '../specs/spec'

/** A checkout writes a folder's files within moments of each other, in no useful order. */
const SAME_MOMENT_MS = 30_000

/** The newest of the earlier steps' documents that was changed after `file`, which derives from them. */
export function newerSourceOf(
  file: string,
  steps: Pick<SpecStep, 'file'>[],
  files: SpecFile[],
): SpecFile | null {
  const named = (name: string | null) => files.find((one) => one.file === name)
  const position = steps.findIndex((step) => step.file === file)
  const writtenAt = named(file)?.modifiedAt ?? Infinity
  const newer = steps
    .slice(0, Math.max(0, position))
    .flatMap((step) => named(step.file) ?? [])
    .filter(({ modifiedAt }) => modifiedAt > writtenAt + SAME_MOMENT_MS)
  return newer.sort((a, b) => b.modifiedAt - a.modifiedAt)[0] ?? null
}
