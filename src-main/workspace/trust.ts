import * as z from 'zod'
import { Refusal } from '@core/refusal'
import { JsonStore } from '../system/json-store'
import { userPath } from '../system/locations'
import type { Workspace } from './workspace'

const schema = z.object({
  folders: z.record(z.string(), z.looseObject({ trustedAt: z.string() })).default({}),
})

// In the user's data folder, where a repository cannot grant itself trust.
const store = () => new JsonStore(userPath('trust.json'), schema)

export const isTrusted = ({ root, options }: Workspace): boolean =>
  options.trusted === true || Object.hasOwn(store().read().folders, root)

export function requireTrust(workspace: Workspace): void {
  if (isTrusted(workspace)) return
  throw new Refusal('untrusted', `${workspace.name} is not trusted, so nothing runs in it. Trust it first.`)
}

export function grantTrust({ root }: Workspace): void {
  store().update(({ folders }) => ({
    folders: { ...folders, [root]: { trustedAt: new Date().toISOString() } },
  }))
}
