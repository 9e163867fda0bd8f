import * as z from 'zod'
import { choiceShape } from '../runs/choice-shape'
import { BYTE_LIMIT, IMAGE_LIMITS, IMAGE_TYPES, NO_IMAGE, TOO_LARGE, TOO_MANY } from './request'

export const imagesSchema = z
  .array(
    z.object({
      name: z.string(),
      /** A `data:` URL. */
      url: z
        .string()
        .max(Math.ceil(BYTE_LIMIT / 3) * 4 + 'data:image/jpeg;base64,'.length, TOO_LARGE)
        .regex(new RegExp(`^data:image/(?:${IMAGE_TYPES.join('|')});base64,`), NO_IMAGE),
    }),
  )
  .max(IMAGE_LIMITS.count, TOO_MANY)
  .default([])

export type Image = z.infer<typeof imagesSchema>[number]

/** The New Spec form, as it is kept until it is sent. */
export const draftShape = {
  description: z.string().default(''),
  project: z.string().optional(),
  workflow: z.string().optional(),
  choice: z.object(choiceShape).default({}),
}
