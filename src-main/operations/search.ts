import * as z from 'zod'
import { indexOf } from '../index/spec-index'
import { operation } from './operation'

// These need SQLite. Outside the app, call `ranOnElectron` before them.

const words = z.string().trim().min(1, 'give the words to look for').max(500)

/** Brings the index level with the files while the person is still typing. */
export const prepare = operation({}, (_input, workspace) => indexOf(workspace).search.prepareSearch())

/** The lines that have the words, with the best documents first. */
export const lines = operation({ words, limit: z.int().positive().optional() }, (input, workspace) =>
  indexOf(workspace).search.lines(input.words, input.limit ?? Infinity),
)

/** The requirements whose id or statement has the words. Those of the spec `near` come first. */
export const requirements = operation(
  { words, limit: z.int().positive().default(20), near: z.string().optional() },
  (input, workspace) => indexOf(workspace).search.requirements(input.words, input.limit, input.near),
)
