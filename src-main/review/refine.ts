import { joinPath, relativeTo } from '@core/paths'
import { Refusal } from '@core/refusal'
import { isSendable } from '@core/review/sendable'
import { describeAsks, type Ask } from '@core/review/revision'
import type { Turn } from '../runs/turn'
import { changeRequestsOf } from '../sign-off/reading'
import { promptNamed } from '../system/resources'
import type { Workspace } from '../workspace/workspace'
import { commentsOf, type Subject } from './subject'
import { beginCopy, bytesNow, differingFiles, finishCopy, requireSettled } from './undo-copy'

/** What a revision would send: the pending comments, and the change requests. */
export function asksOf(subject: Subject, all = commentsOf(subject)): Ask[] {
  const comments = all.filter(isSendable).map(({ id, file, line, quote, words, text, replies }): Ask => ({
    id,
    kind: 'comment',
    file,
    line,
    quote: words ?? quote,
    text,
    replies: replies.map((reply) => `${reply.author}: ${reply.text}`),
  }))
  const requests = (subject.spec ? changeRequestsOf(subject.spec) : []).map(
    ({ id, file, line, wording, comment }): Ask => ({
      id,
      kind: 'request',
      file,
      line,
      quote: wording,
      text: comment,
      replies: [],
    }),
  )
  return [...comments, ...requests]
}

export function refineTurn(workspace: Workspace, subject: Subject, asks: Ask[]): Turn {
  if (asks.length === 0)
    throw new Refusal('not-allowed', 'There is nothing to send. Add a comment or request a change first.')
  const pathOf = (file: string) => relativeTo(subject.spec?.project ?? '', joinPath(subject.folder, file))
  const before = bytesNow(workspace, subject)
  return {
    spec: subject.spec,
    step: 'refine',
    label: 'Refine',
    prompt: promptNamed('refine', {
      asks: describeAsks(asks, pathOf),
    }),
    writable: [subject.path],
    missingOutput: () =>
      differingFiles(before, bytesNow(workspace, subject)).length > 0 ? null : 'no document changed',
    onStart() {
      requireSettled(workspace, subject)
      beginCopy(workspace, subject, { kind: 'refine', step: 'refine', asks })
      return Promise.resolve()
    },
    onEnd: ({ state }) => Promise.resolve(state !== 'handed-off' && finishCopy(workspace, subject)),
  }
}
