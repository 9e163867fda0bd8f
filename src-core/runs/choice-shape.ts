import * as z from 'zod'

/** It goes on a command line, where a leading dash would make it an option. */
const word = z.string().regex(/^\w[\w.:/@[\]-]*$/, 'Use letters, digits and . _ - : / only')

export const choiceShape = { provider: word.optional(), model: word.optional(), effort: word.optional() }
