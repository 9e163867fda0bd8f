import { isWithin, joinPath, relativeTo } from '@core/paths'
import { DRAFT_FILE, isBug, readDraft } from '@core/red-check/bug'
import { withUsage } from '@core/runs/record-usage'
import { commandLine } from '@core/runs/command-line'
import { admit, contentOf, reproductionOf, standingTest } from '../bugs/reproduction'
import { isSpecFile } from '../proof/diff'
import { filesDiffering, untrackedFiles } from '../workspace/git-queries'
import { printsOf } from '../workspace/prints'
import { updateRecord } from '../workspace/record-writer'
import { checkoutFor, specInCheckout } from '../worktrees/checkout'
import { haltOf, needsPerson, paragraphs, type Walk } from './walk'

/** How many reproductions an agent may hand in before a person is asked. */
const TRIES = 3

/** No fix of a bug begins until a test of it was seen red. Any other spec passes straight through. */
export async function reproduceBug(walk: Walk, step: string): Promise<void> {
  const { workspace, folder, stopped } = walk
  if (!isBug(walk.spec.record)) return
  const known = reproductionOf(folder)
  if (known && contentOf(workspace, folder, known) !== null)
    return void (await standingTest(workspace, folder, stopped))
  const { requireBench, runnerGuideFor } = await import('../red-check/red-check')
  await requireBench(workspace, folder)

  const draft = joinPath(folder.path, DRAFT_FILE)
  const values = { draft: relativeTo(folder.project, draft), runner: runnerGuideFor(workspace, folder) }
  const faults: string[] = []
  let reason = ''
  while (faults.length < TRIES) {
    const earlier =
      faults.length > 0 && `These were handed in before, and did not count:\n\n${faults.join('\n\n')}`
    const activity = `Writing the reproduction${earlier ? `, try ${faults.length + 1} of ${TRIES}` : ''}`
    // One is there already after a hand-off to an editor, or a stop.
    if (!workspace.files.stat(draft))
      await walk.doing(
        activity,
        () => write(walk, step, paragraphs(walk.prompt('reproduce', values), earlier)),
        {
          isTurn: true,
        },
      )
    const test = readDraft(workspace.files.readText(draft))
    const fault =
      typeof test === 'string'
        ? { reason: test, output: '' }
        : await walk.doing('Confirming that the reproduction is red', () =>
            admit(workspace, folder, test, stopped),
          )
    workspace.files.remove(draft)
    if (!fault) return
    reason = fault.reason
    faults.push(
      paragraphs(
        typeof test !== 'string' &&
          `${test.path}, run by \`${commandLine(test.argv)}\`:\n<test>\n${test.content}\n</test>`,
        reason,
        fault.output && `<output>\n${fault.output}\n</output>`,
      ),
    )
  }
  throw needsPerson(
    `The bug was not reproduced in ${TRIES} tries, so its tasks were not begun. Of the last test: ${reason} Add the steps and the values that show the bug to the spec, then resume.`,
  )
}

/** A print of each uncommitted file of the project, apart from the specs' own. */
async function codeOf({ workspace, folder }: Walk) {
  const [checkout, spec] = [checkoutFor(workspace, folder.path), specInCheckout(folder)]
  const paths = (await Promise.all([filesDiffering(checkout, 'HEAD'), untrackedFiles(checkout)])).flat()
  return printsOf(
    checkout.files,
    paths.filter((path) => isWithin(spec.project, path) && !isSpecFile(spec, path)),
  )
}

/** The run's grants are for the fix, so this turn has none, and may write only its draft. */
async function write(walk: Walk, step: string, prompt: string) {
  const { workspace, folder } = walk
  const draft = joinPath(folder.path, DRAFT_FILE)
  const before = await codeOf(walk)
  const run = await walk.attempt({
    ...{ spec: folder, step, label: 'Reproduce', prompt, grants: [], writable: [draft] },
    missingOutput: () => (workspace.files.stat(draft) ? null : 'it handed in no reproduction'),
    async onEnd(run) {
      if (run.usage && workspace.files.stat(folder.path))
        await updateRecord(workspace, folder, (record) => withUsage(record, run))
    },
  })
  // A CLI with wider permissions of its own, or the person, can still change the code.
  const after = await codeOf(walk)
  const changed = Object.keys({ ...before, ...after }).filter((path) => before[path] !== after[path])
  if (changed.length > 0)
    await walk.raise(
      `The reproduction is judged on code that changed while it was written: ${changed.slice(0, 5).join(', ')}.`,
      step,
    )
  // What it was refused stays refused whatever the run holds, so no grant is suggested.
  if (run.state === 'done' || (run.missingGrant && workspace.files.stat(draft))) return
  throw haltOf({ ...run, missingGrant: null })
}
