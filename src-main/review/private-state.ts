import type * as z from 'zod'
import { sha256 } from '../system/digest'
import { JsonStore } from '../system/json-store'
import { userPath } from '../system/locations'
import type { Workspace } from '../workspace/workspace'

export const statePath = ({ root }: Workspace, kind: string, path: string): string =>
  userPath('state', kind, `${sha256(`${root}\0${path}`).slice(0, 32)}.json`)

/** What this machine alone keeps about a file or folder of a workspace. */
export const stateStore =
  <Value>(kind: string, schema: z.ZodType<Value>) =>
  (workspace: Workspace, path: string): JsonStore<Value> =>
    new JsonStore(statePath(workspace, kind, path), schema)
