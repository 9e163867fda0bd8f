import * as z from 'zod'
import { Refusal } from '@core/refusal'
import type { Workspace } from '../workspace/workspace'

/** One use case. It checks its own input, so every adapter gets the same checks. */
export interface Operation<Input, Output, Context = Workspace> {
  (context: Context, input: Input): Promise<Output>
  input: z.ZodType
}

export function operation<Shape extends z.ZodRawShape, Output, Context = Workspace>(
  shape: Shape,
  handle: (input: z.output<z.ZodObject<Shape>>, context: Context) => Output | Promise<Output>,
): Operation<z.input<z.ZodObject<Shape>>, Output, Context> {
  const schema = z.object(shape)
  const call = async (context: Context, input: unknown) => {
    const parsed = schema.safeParse(input ?? {}, { reportInput: true })
    if (parsed.success) return handle(parsed.data, context)
    throw new Refusal('bad-input', parsed.error.issues.map(faultInWords).join('; '))
  }
  return Object.assign(call, { input: schema })
}

function faultInWords(issue: z.core.$ZodIssue): string {
  const fault =
    issue.code === 'invalid_value' && typeof issue.input === 'string'
      ? `"${issue.input}" is none of ${issue.values.join(', ')}`
      : issue.message
  return `${issue.path.join('.') || 'input'}: ${fault}`
}

/** What a person writes in a comment or a review. */
export const someWords = (what: string) =>
  z
    .string()
    .trim()
    .min(1, `${what} needs some words`)
    .max(20_000, `${what} can have 20,000 characters at most`)

/** A spec, by its path, its folder's name or its number. */
export const specName = z.string().min(1)
