import { valueOf } from '@core/refusal'
import { allTasksDone } from '@core/documents/progress'
import { isBug, isGreen, proofInWords } from '@core/red-check/bug'
import { shortfallOf } from '@core/review/sign-off'
import { plural } from '@core/words'
import { isImplementing, stepFor } from '@core/workflows/workflow'
import type { Proof } from '../approval/proving'
import { verifySpec } from '../proof/verify'
import { tasksOf } from '../record/task-list'
import { reviewOf } from '../sign-off/reading'
import { readSettings } from '../workspace/settings'
import { holdTests } from './acceptance'
import { needsPerson, paragraphs, type Walk } from './walk'

/** How often failing checks go back to the agent before a person is asked. */
const REPAIRS = 2

/** Auto has nobody to ask, so questions that a step left anyway go back once, to be assumed. */
export async function assumeAnswers(walk: Walk): Promise<void> {
  const { questions } = walk.spec
  if (questions.length === 0) return
  const list = questions.map(({ text }) => `- ${text}`).join('\n')
  await walk.doing('Settling open questions', () =>
    walk.turn({
      spec: walk.folder,
      step: 'clarify',
      label: 'Assume',
      prompt: paragraphs(walk.prompt('assume', { questions: list }), walk.unattended),
    }),
  )
  requireAnswers(walk)
}

function requireAnswers({ spec: { questions } }: Walk): void {
  if (questions.length > 0)
    throw needsPerson(`Answer ${plural(questions.length, 'open question')} first: ${questions[0]?.text}`)
}

export const reviews = ({ pipeline, workspace }: Walk): boolean =>
  pipeline.mode === 'through' || readSettings(workspace).settings['review.required']

/** Open questions first, then sign-off. Only a person's own answers and approvals pass it. */
export function passReview(walk: Walk): void {
  requireAnswers(walk)
  const review = reviewOf(walk.folder)
  if (review.requirements.length === 0 && !review.problem)
    return walk.note('The spec has no requirement that can be signed, so no sign-off was asked for.')
  const shortfall = shortfallOf(review)
  if (shortfall) throw needsPerson(`Sign off the requirements first: ${shortfall}`)
}

/** Runs the checks, and the acceptance tests once the code is built. What fails goes back to the agent. */
export async function passChecks(walk: Walk, step: string): Promise<void> {
  const { steps } = walk.spec
  const isBuilt = isImplementing(steps, step) || stepFor(steps, 'implement')?.done === true
  if (isBuilt && !walk.tests) await holdTests(walk, 'implement')
  for (let repairs = 0; !walk.isVerified; repairs++) {
    walk.tests?.requireIntact()
    const { checks, reproduction, acceptance } = await walk.doing('Running the checks', async () =>
      verifySpec(walk.workspace, walk.folder, {
        checks: valueOf(await walk.checks),
        signal: walk.stopped,
        withAcceptance: isBuilt,
      }),
    )
    // A check can rewrite files too, as a formatter does.
    walk.tests?.requireIntact()
    if (!reproduction && isBug(walk.spec.record))
      throw needsPerson('No test of this bug was seen red, so nothing shows that it is fixed. Run Implement.')
    if (checks.length === 0 && !acceptance?.total)
      await walk.raise(
        `Nothing ${reproduction ? 'but the reproduction ' : ''}was verified in this run: no checks were set.`,
        step,
      )
    const failed = [
      ...(reproduction && !isGreen(reproduction)
        ? [
            {
              name: `the reproduction ${reproduction.path}`,
              report: proofInWords(reproduction),
              output: reproduction.after?.output,
            },
          ]
        : []),
      ...checks.flatMap(({ name, command, exitCode, result }) =>
        exitCode === 0
          ? []
          : { name, report: `\`${command}\` exited with code ${exitCode}:`, output: result },
      ),
      ...(acceptance?.failures ?? []).map(({ path, command, output }) => ({
        name: path,
        report: `The acceptance test \`${command}\` does not pass, in a sandbox with no network:`,
        output,
      })),
    ]
    if (failed.length === 0) return accept(walk, acceptance)

    if (repairs === REPAIRS) {
      const names = failed.map(({ name }) => name).join(', ')
      throw needsPerson(`The checks still fail after ${REPAIRS} tries to mend them: ${names}.`)
    }
    const failures = failed
      .map(({ report, output }) => `${report}\n<output>\n${output}\n</output>`)
      .join('\n\n')
    await walk.doing(`Mending the checks, try ${repairs + 1} of ${REPAIRS}`, () =>
      walk.turn({
        spec: walk.folder,
        step: 'implement',
        label: 'Mend the checks',
        prompt: paragraphs(walk.prompt('mend-checks', { failures }), walk.tests?.words, walk.unattended),
      }),
    )
  }
}

/** A held-out test that fails goes to a person: an agent that was told of it could fit the code to it too. */
function accept(walk: Walk, acceptance?: Proof): void {
  if (acceptance && !acceptance.passed)
    throw needsPerson(
      `${acceptance.summary} The code may fit the visible tests and not the story, or a held-out test may be wrong. Read the changes, then mend the code and resume, or dismiss this run.`,
    )
  if (acceptance) walk.note(`Acceptance tests: ${acceptance.summary}`)
  walk.isVerified = true
}

export function requireTasksDone(walk: Walk): void {
  const tasks = tasksOf(walk.folder)
  if (allTasksDone(tasks)) return
  const open = tasks.filter(({ done, optional }) => !done && !optional).length
  throw needsPerson(
    open ? `${plural(open, 'task')} ${open === 1 ? 'is' : 'are'} still open.` : 'No tasks were recognised.',
  )
}
