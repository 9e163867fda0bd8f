import * as z from 'zod'
import { Refusal } from '@core/refusal'
import type { NamedCommand } from '@core/trust/commands'
import { sha256 } from '../system/digest'
import { JsonStore } from '../system/json-store'
import { userPath } from '../system/locations'
import type { Workspace } from '../workspace/workspace'

const entrySchema = z.looseObject({
  trustedAt: z.string(),
  /** As digests, since a command may hold a key. One that is removed stays, so a change of branch asks once. */
  commands: z.array(z.string()).default([]),
  /** The projects below the top, which would otherwise take a search of the folder. */
  projects: z.array(z.string()).default([]),
})
const schema = z.object({ folders: z.record(z.string(), entrySchema).default({}) })

// In the user's data folder, where a repository cannot grant itself trust.
const store = () => new JsonStore(userPath('trust.json'), schema)

/** A spec's worktree has the trust of the folder that holds it. */
const holderOf = (workspace: Workspace) => workspace.options.checkoutOf ?? workspace

export const entryOf = (workspace: Workspace) => store().read().folders[holderOf(workspace).root]

/** The person has said yes, though the folder's commands may have changed since. */
export const wasTrusted = (workspace: Workspace): boolean =>
  holderOf(workspace).options.trusted === true || entryOf(workspace) !== undefined

export const idOf = ({ runner, text, unseen }: NamedCommand): string =>
  sha256(JSON.stringify([runner, text, unseen]))

/** What `--trust` covers: the commands that each place had when it was first looked at, before anything ran. */
const pins = new WeakMap<Workspace, { places: Set<string>; ids: Set<string> }>()

/**
 * Those that the person has not agreed to.
 * @param place Where they were looked for. Null is wherever git is called, which `--trust` covers until other work starts.
 */
export function unknownAmong(
  workspace: Workspace,
  place: string | null,
  commands: NamedCommand[],
): NamedCommand[] {
  const holder = holderOf(workspace)
  const pinned = pins.get(holder) ?? { places: new Set(), ids: new Set() }
  pins.set(holder, pinned)
  const isFirstLook = place === null ? pinned.places.size === 0 : !pinned.places.has(place)
  if (place !== null) pinned.places.add(place)
  if (isFirstLook && holder.options.trusted)
    for (const id of process.env.SPECDESK_TRUSTED?.split(' ') ?? commands.map(idOf)) pinned.ids.add(id)
  if (commands.length === 0) return []
  const known = new Set([...pinned.ids, ...(entryOf(holder)?.commands ?? [])])
  return commands.filter((command) => !known.has(idOf(command)))
}

/** When an agent calls `specdesk --trust`, it gets what its run was trusted with, and not what it has added. */
export const trustEnvironment = (workspace: Workspace): Record<string, string> => ({
  // Never empty, since Windows drops such a variable.
  SPECDESK_TRUSTED: [...(pins.get(holderOf(workspace))?.ids ?? [])].join(' ') || 'none',
})

/** Refuses in a folder that was never trusted, and in one that names a command that is new. */
export function requireKnown(workspace: Workspace, unknown: () => NamedCommand[]): void {
  const { name } = holderOf(workspace)
  if (!wasTrusted(workspace))
    throw new Refusal(
      'untrusted',
      `${name} is not trusted, so nothing runs in it. Trust it first, with Trust This Folder or \`specdesk trust\`.`,
    )
  const sources = [...new Set(unknown().map(({ source }) => source))]
  if (sources.length === 0) return
  throw new Refusal(
    'needs-person',
    `${name} names new commands in ${sources.join(', ')}, so nothing more was run. Look at them with Trust This Folder or \`specdesk trust --dry-run\`.`,
  )
}

export function grant({ root }: Workspace, ids: string[], projects: string[] = []): void {
  store().update(({ folders }) => {
    const { commands = [], projects: known = [], ...rest } = folders[root] ?? {}
    const entry = {
      ...rest,
      trustedAt: new Date().toISOString(),
      commands: [...new Set([...commands, ...ids])],
      projects: [...new Set([...known, ...projects])],
    }
    return { folders: { ...folders, [root]: entry } }
  })
}

/** Adds to whatever trust the folder has, and gives none to a folder that has none. */
export function extend(workspace: Workspace, ids: string[]): void {
  for (const id of ids) pins.get(workspace)?.ids.add(id)
  if (ids.length > 0 && entryOf(workspace)) grant(workspace, ids)
}

export function withdraw({ root }: Workspace): void {
  store().update(({ folders }) => ({
    folders: Object.fromEntries(Object.entries(folders).filter(([folder]) => folder !== root)),
  }))
}
