import { join } from 'node:path'
import { promptValuesOf, type Brief } from '@core/acceptance/brief'
import { parseReply, type Reply } from '@core/acceptance/reply'
import { outcomeOf, Refusal } from '@core/refusal'
import type { Choice } from '@core/runs/choice'
import type { SpecFolder } from '@core/specs/spec'
import { withScratch } from '../red-check/scratch'
import { askProvider } from '../runs/ask'
import { promptNamed } from '../system/resources'
import type { Workspace } from '../workspace/workspace'

/**
 * One author's answer. It works in a throwaway copy of its own, since a provider may keep permissions that
 * Specdesk cannot take away. It gets two attempts.
 */
export function askAuthor(
  workspace: Workspace,
  folder: SpecFolder,
  brief: Brief,
  { signal, choice, compared = false }: { signal: AbortSignal; choice?: Choice; compared?: boolean },
): Promise<Reply> {
  // A part that has nothing to say leaves its blank lines.
  const prompt = promptNamed('acceptance', promptValuesOf(brief)).replace(/\n{3,}/g, '\n\n')
  return withScratch(workspace, folder, 'working', async ({ copy, project, restore }) => {
    await restore()
    const cwd = join(copy, project)
    const ask = (words: string) =>
      askProvider(workspace, words, { ...choice, step: 'tests', spec: folder, cwd, signal })
    const read = (answer: string) => outcomeOf(() => parseReply(answer, brief.story, compared))

    // Two copies of a CLI that start together can trip over each other's files.
    const first = await outcomeOf(() => ask(prompt))
    const reply = first.ok ? await read(first.value) : null
    if (reply?.ok) return reply.value
    const fault = reply ? `\n\nAn earlier answer could not be used, because ${reply.message}.` : ''
    const second = await read(await ask(prompt + fault))
    if (second.ok) return second.value
    // The cause may quote the answer.
    const cause = brief.author === 'the held-out author' ? '' : `: ${second.message}`
    throw new Refusal(
      'failed',
      `Asked twice, ${brief.author} gave no usable answer${cause}. Try again, or choose another provider or model.`,
    )
  })
}
