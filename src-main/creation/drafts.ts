import * as z from 'zod'
import { draftShape, imagesSchema } from '@core/specs/request'
import { sha256 } from '../system/digest'
import { JsonStore } from '../system/json-store'
import { userPath } from '../system/locations'
import type { Workspace } from '../workspace/workspace'

/** A folder's unsent New Spec form. The images are apart, so that typing does not write them again. */
export function draftOf({ root }: Workspace) {
  const file = (name: string) => userPath('state', 'new-spec', sha256(root).slice(0, 16), name)
  return {
    form: new JsonStore(file('form.json'), z.object(draftShape)),
    images: new JsonStore(file('images.json'), z.object({ images: imagesSchema })),
  }
}
