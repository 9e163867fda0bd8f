import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { promptValuesOf, type Brief } from '@core/acceptance/brief'
import { parseReply, type Reply } from '@core/acceptance/reply'
import { outcomeOf, Refusal } from '@core/refusal'
import { fillPrompt } from '@core/runs/prompt'
import type { Choice } from '@core/runs/choice'
import type { SpecFolder } from '@core/specs/spec'
import { withScratch } from '../red-check/scratch'
import { askProvider } from '../runs/ask'
import { resourcePath } from '../system/locations'
import type { Workspace } from '../workspace/workspace'

/**
 * One author's answer. It works in a throwaway copy of its own, since a provider may keep permissions that
 * Specdesk cannot take away. An answer that cannot be used is asked for once more.
 */
export function askAuthor(
  workspace: Workspace,
  folder: SpecFolder,
  brief: Brief,
  { signal, choice, compared = false }: { signal: AbortSignal; choice?: Choice; compared?: boolean },
): Promise<Reply> {
  const template = readFileSync(resourcePath('prompts', 'acceptance.md'), 'utf8')
  const prompt = fillPrompt(template, promptValuesOf(brief))
  return withScratch(workspace, folder, 'working', async ({ copy, project, restore }) => {
    await restore()
    async function attempt(words: string) {
      const cwd = join(copy, project)
      const answer = await askProvider(workspace, words, {
        ...choice,
        step: 'tests',
        spec: folder,
        cwd,
        signal,
      })
      return outcomeOf(() => parseReply(answer, brief.story, compared))
    }
    const first = await attempt(prompt)
    if (first.ok) return first.value
    const second = await attempt(
      `${prompt}\n\nAn earlier answer could not be used, because ${first.message}.`,
    )
    if (second.ok) return second.value
    // The cause may quote the answer.
    const cause = brief.author === 'the held-out author' ? '' : `, because ${second.message}`
    throw new Refusal(
      'failed',
      `Two answers of ${brief.author} could not be used${cause}. Try again, or choose another provider or model.`,
    )
  })
}
