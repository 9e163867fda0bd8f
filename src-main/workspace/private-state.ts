import { readdirSync } from 'node:fs'
import type * as z from 'zod'
import { sha256 } from '../system/digest'
import { unlessMissing } from '../system/errors'
import { JsonStore } from '../system/json-store'
import { userPath } from '../system/locations'
import type { Workspace } from './workspace'

const keyOf = (text: string) => sha256(text).slice(0, 16)

const statePath = ({ root }: Pick<Workspace, 'root'>, kind: string, path = ''): string =>
  userPath('state', kind, `${keyOf(root)}-${keyOf(path)}.json`)

/** All that is kept of one kind about a workspace's files and folders. */
export const statesIn = <Value>(
  { root }: Pick<Workspace, 'root'>,
  kind: string,
  schema: z.ZodType<Value>,
): Value[] =>
  (unlessMissing(() => readdirSync(userPath('state', kind))) ?? [])
    .filter((name) => name.startsWith(keyOf(root)) && name.endsWith('.json'))
    .map((name) => new JsonStore(userPath('state', kind, name), schema).read())

/** What this machine alone keeps about a workspace, or about a file or folder in it. */
export const stateStore =
  <Value>(kind: string, schema: z.ZodType<Value>) =>
  (workspace: Pick<Workspace, 'root'>, path = ''): JsonStore<Value> =>
    new JsonStore(statePath(workspace, kind, path), schema)
