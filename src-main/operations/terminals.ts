import * as z from 'zod'
import { terminalsOf } from '../agents/terminals'
import { operation } from './operation'

const id = z.string()
const cells = z.int().min(2).max(2000)

export const replay = operation({ id }, (input, workspace) => terminalsOf(workspace).get(input.id).replay())

export const write = operation({ id, data: z.string() }, (input, workspace) =>
  terminalsOf(workspace).get(input.id).write(input.data),
)

export const resize = operation({ id, columns: cells, rows: cells }, (input, workspace) =>
  terminalsOf(workspace).get(input.id).resize(input.columns, input.rows),
)

/** Ends the program and keeps its output. */
export const stop = operation({ id }, (input, workspace) => terminalsOf(workspace).get(input.id).stop())

export const close = operation({ id }, (input, workspace) => terminalsOf(workspace).close(input.id))
