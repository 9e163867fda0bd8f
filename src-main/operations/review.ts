import * as z from 'zod'
import { joinPath } from '@core/paths'
import { Refusal } from '@core/refusal'
import { decisionOn, itemNamed, requireSeen, toApprove } from '@core/review/sign-off'
import * as edits from '@core/review/sign-off-edits'
import { openQuestionsOf, signablesOf } from '@core/review/sign-off-subjects'
import { holdOnImplement } from '../sign-off/gate'
import { digest, reviewOf } from '../sign-off/reading'
import { recordDecisions, signerIn } from '../sign-off/writing'
import { requirePerson } from '../workspace/agent-guard'
import { activeSpecNamed, specNamed } from '../workspace/specs'
import { operation, someWords, specName } from './operation'

const ids = z.array(z.string()).default([])
/** The wording that the person was looking at, by id. */
const seen = z.record(z.string(), z.string()).optional()
const via = z.enum(['window', 'terminal']).default('window')

export const show = operation({ spec: specName }, ({ spec }, workspace) =>
  reviewOf(specNamed(workspace, spec)),
)

/** With no ids, everything that is not yet approved and holds no open question. */
export const approve = operation({ spec: specName, ids, seen, via }, async (input, workspace) => {
  requirePerson('approve a requirement')
  const folder = activeSpecNamed(workspace, input.spec)
  const signer = await signerIn(workspace, input.via)
  await recordDecisions(workspace, folder, (signOffs) => {
    const chosen = toApprove(signOffs, input.ids)
    requireSeen(chosen, input.seen)
    return chosen.map((one) => [one.id, decisionOn(one, signer, digest)])
  })
  return show(workspace, input)
})

export const request = operation(
  { spec: specName, id: z.string(), text: someWords('a change request'), seen, via },
  async (input, workspace) => {
    requirePerson('request a change')
    const folder = activeSpecNamed(workspace, input.spec)
    const signer = await signerIn(workspace, input.via)
    await recordDecisions(workspace, folder, (signOffs) => {
      const one = itemNamed(signOffs, input.id, 'requirement')
      requireSeen([one], input.seen)
      return [[one.id, decisionOn(one, signer, digest, input.text)]]
    })
    return show(workspace, input)
  },
)

/** With no ids, every decision. */
export const clear = operation({ spec: specName, ids }, async (input, workspace) => {
  requirePerson('clear a decision')
  await recordDecisions(workspace, activeSpecNamed(workspace, input.spec), (signOffs) =>
    (input.ids.length > 0 ? input.ids.map((id) => itemNamed(signOffs, id, 'requirement')) : signOffs)
      .filter(({ decision }) => decision)
      .map(({ id }) => [id, null]),
  )
  return show(workspace, input)
})

/** Replaces a requirement's statement. Its decision lapses, unless the new words are approved at once. */
export const edit = operation(
  {
    spec: specName,
    id: z.string(),
    text: someWords('a requirement'),
    approve: z.boolean().default(false),
    seen,
    via,
  },
  async ({ spec, text, ...input }, workspace) => {
    if (input.approve) requirePerson('approve a requirement')
    const folder = activeSpecNamed(workspace, spec)
    const one = itemNamed(signablesOf(folder), input.id, 'requirement')
    requireSeen([one], input.seen)
    await workspace.files.write(
      joinPath(folder.path, one.file),
      edits.reword(folder.read(one.file), one, text),
    )
    return input.approve
      ? approve(workspace, { spec, ids: [one.id], via: input.via })
      : show(workspace, { spec })
  },
)

/** Numbers shift with each answer, so `asked` can name the question that the person saw. */
export const answer = operation(
  { spec: specName, id: z.string(), text: someWords('an answer'), asked: z.string().optional() },
  async ({ spec, id, text, asked }, workspace) => {
    const folder = activeSpecNamed(workspace, spec)
    const questions = openQuestionsOf(folder, signablesOf(folder))
    const question = itemNamed(questions, id, 'open question')
    if (asked !== undefined && asked !== question.text)
      throw new Refusal('conflict', 'That question has changed meanwhile. Read it again, then answer.')
    const { file, line } = question
    const nth = questions.filter((other) => other.file === file && other.line === line).indexOf(question)
    await workspace.files.write(
      joinPath(folder.path, file),
      edits.answer(folder.read(file), question, nth, text),
    )
    return show(workspace, { spec })
  },
)

/** Why `review.required` holds back implement, or null. */
export const hold = operation({ spec: specName }, ({ spec }, workspace) =>
  holdOnImplement(workspace, specNamed(workspace, spec)),
)
