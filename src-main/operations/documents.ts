import * as z from 'zod'
import { renderDocument } from '@core/documents/render'
import { operation } from './operation'

export const read = operation({ path: z.string() }, ({ path }, { files }) =>
  renderDocument(files.readText(path)),
)
