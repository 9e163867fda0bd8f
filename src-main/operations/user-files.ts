import { Refusal } from '@core/refusal'
import { holdsSecrets, userFiles } from '../steering/access'
import { Workspace } from '../workspace/workspace'
import * as documents from './documents'
import * as editing from './editing'
import type { Operation } from './operation'

/** The same operation, on one of the user's own steering documents in their home folder. */
function atHome<Input extends { path: string }, Output>(
  inner: Operation<Input, Output>,
): Operation<Input, Output> {
  const call = async (_workspace: Workspace, input: Input) => {
    const files = userFiles(input.path)
    if (holdsSecrets(files, input.path))
      throw new Refusal('not-allowed', `~/${input.path} may hold secrets, so it is not shown here.`)
    return inner(new Workspace(files.root), input)
  }
  return Object.assign(call, { input: inner.input })
}

export const read = atHome(documents.read)
export const source = atHome(editing.source)
export const save = atHome(editing.save)
export const draft = atHome(editing.draft)
export const keepDraft = atHome(editing.keepDraft)
export const tick = atHome(editing.tick)
