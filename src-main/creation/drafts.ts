import * as z from 'zod'
import { draftShape, imagesSchema } from '@core/specs/request'
import { JsonStore } from '../system/json-store'
import type { Workspace } from '../workspace/workspace'
import { statePath } from '../workspace/private-state'

/** A folder's unsent New Spec form. The images are apart, so that typing does not write them again. */
export function draftOf({ root }: Workspace) {
  const file = (name: string) => statePath({ root }, 'new-spec', name)
  return {
    form: new JsonStore(file('form.json'), z.object(draftShape)),
    images: new JsonStore(file('images.json'), z.object({ images: imagesSchema })),
  }
}
