import { breachesInWords, whyDue } from '@core/approval/duty'
import { evidenceOf, OBSERVED_KEY, tallyInWords, tallyOf, type Evidence } from '@core/approval/observed'
import type { Finding } from '@core/checks/finding'
import { joinPath } from '@core/paths'
import { Refusal } from '@core/refusal'
import { commandLine } from '@core/runs/command-line'
import { describeSpec, storedRecordOf } from '@core/specs/describe'
import type { SpecFolder } from '@core/specs/spec'
import { damageOf } from '../workspace/record-writer'
import type { Workspace } from '../workspace/workspace'
import { breachesOf, chargesOf, isHeld, mayHoldTests, type Charge } from './custody'

/** For what only reads. A review.json that cannot be read is reported where the sign-off is. */
export function readableCharges(workspace: Workspace, folder: SpecFolder): Charge[] {
  try {
    return mayHoldTests(workspace, folder) || storedRecordOf(folder)?.[OBSERVED_KEY]
      ? chargesOf(workspace, folder)
      : []
  } catch (error) {
    if (error instanceof Refusal) return []
    throw error
  }
}

/** What the `checks` grant allows beside the project's own. No person has seen the command of any other test. */
export const frozenCommandsOf = (stories: Charge[]): string[] =>
  stories.flatMap(({ duty, red }) => (duty === 'frozen' ? red.map(({ argv }) => commandLine(argv)) : []))

export function evidenceFor(workspace: Workspace, folder: SpecFolder): Map<string, Evidence> {
  const stories = readableCharges(workspace, folder)
  // A damaged record has its own notice, and takes nothing from what this machine saw.
  const record = stories.length > 0 && !damageOf(workspace, folder) ? storedRecordOf(folder) : null
  return evidenceOf(stories, record ?? {}, ({ custody }) => custody.observed)
}

/** For `specdesk check`. It runs no test. */
export function checkFrozen(folder: SpecFolder, workspace: Workspace): Finding[] {
  const stories = readableCharges(workspace, folder)
  const spec = stories.length > 0 ? describeSpec(folder) : null
  // Tests are the project's own to change once their spec is over.
  if (spec?.group !== 'active') return []
  return stories.flatMap((story): Finding[] => {
    const at = { path: joinPath(folder.path, story.file), line: story.line }
    const breaches = breachesOf(workspace, folder, isHeld(story) || story.duty === 'damaged' ? [story] : [])
    if (breaches.length > 0)
      return breaches.map((breach) => ({
        severity: 'error',
        code: 'FROZEN-ALTERED',
        ...at,
        message: breachesInWords([breach]),
      }))
    if (story.oracle && story.duty !== 'frozen') {
      const isElsewhere = story.state === 'frozen_elsewhere'
      const message = `${whyDue(story)} Write and approve its tests here, or the next run writes its own.`
      return [
        {
          severity: isElsewhere ? 'info' : 'warning',
          code: isElsewhere ? 'FROZEN-ELSEWHERE' : 'FROZEN-LAPSED',
          ...at,
          message,
        },
      ]
    }
    if (!isHeld(story) || spec.tasks.done < spec.tasks.total) return []
    const { observed } = story.custody
    const tally = observed?.manifest === story.manifest ? tallyOf([observed]) : null
    if (tally && tally.green === tally.total && tally.heldOut.passed === tally.heldOut.total) return []
    const message = `Every task is ticked, but Specdesk has not seen the tests of ${story.id} pass. ${tally ? `${tallyInWords(tally)} ` : ''}\`specdesk verify\` runs them.`
    return [{ severity: 'warning', code: 'FROZEN-NOT-GREEN', ...at, message }]
  })
}
