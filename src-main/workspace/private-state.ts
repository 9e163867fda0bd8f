import type * as z from 'zod'
import { sha256 } from '../system/digest'
import { JsonStore } from '../system/json-store'
import { userPath } from '../system/locations'
import type { Workspace } from './workspace'

export const statePath = ({ root }: Pick<Workspace, 'root'>, kind: string, path = ''): string =>
  userPath('state', kind, `${sha256(`${root}\0${path}`).slice(0, 32)}.json`)

/** What this machine alone keeps about a workspace, or about a file or folder in it. */
export const stateStore =
  <Value>(kind: string, schema: z.ZodType<Value>) =>
  (workspace: Pick<Workspace, 'root'>, path = ''): JsonStore<Value> =>
    new JsonStore(statePath(workspace, kind, path), schema)
