import { existsSync } from 'node:fs'
import * as z from 'zod'
import { placeSchema, type Place } from '@core/place'
import { JsonStore } from '../system/json-store'
import { userPath } from '../system/locations'

const RECENT_LIMIT = 12

const schema = z.object({
  /** Most recently used first. */
  folders: z.array(z.object({ root: z.string(), place: placeSchema.optional() })).default([]),
  window: z
    .object({ width: z.number(), height: z.number(), maximized: z.boolean() })
    .default({ width: 1440, height: 900, maximized: false }),
})

/** What comes back at the next launch. */
export const desktopState = new JsonStore(userPath('state', 'desktop.json'), schema)

export const placeIn = (root: string): Place | undefined =>
  desktopState.read().folders.find((folder) => folder.root === root)?.place

/** The one used last, if it is still there. */
export function lastFolder(): string | undefined {
  const root = desktopState.read().folders[0]?.root
  return root && existsSync(root) ? root : undefined
}

export function rememberFolder(root: string, place = placeIn(root)): void {
  desktopState.update((state) => ({
    ...state,
    folders: [{ root, place }, ...state.folders.filter((folder) => folder.root !== root)].slice(
      0,
      RECENT_LIMIT,
    ),
  }))
}
