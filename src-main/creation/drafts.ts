import * as z from 'zod'
import { draftShape, imagesSchema } from '@core/specs/request-shape'
import type { Workspace } from '../workspace/workspace'
import { stateStore } from '../workspace/private-state'

/** A folder's unsent New Spec form. The images are apart, so that typing does not write them again. */
export const draftOf = (workspace: Workspace) => ({
  form: stateStore('new-spec', z.object(draftShape))(workspace, 'form.json'),
  images: stateStore('new-spec', z.object({ images: imagesSchema }))(workspace, 'images.json'),
})
