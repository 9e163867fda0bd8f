export type RefusalCode =
  | 'bad-input'
  | 'not-found'
  | 'ambiguous'
  | 'unreadable'
  | 'too-large'
  | 'outside-folder'
  | 'untrusted'
  | 'busy'
  | 'conflict'
  | 'not-allowed'
  | 'missing-program'
  | 'needs-person'
  | 'failed'

/** An expected failure. Its message is for a person: it names the cause and the way out. */
export class Refusal extends Error {
  constructor(
    readonly code: RefusalCode,
    message: string,
  ) {
    super(message)
  }
}

/** A result as plain data, because a thrown error loses its code between processes. */
export type Outcome<T> = { ok: true; value: T } | { ok: false; code: RefusalCode; message: string }

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error))

export async function outcomeOf<T>(action: () => T | Promise<T>): Promise<Outcome<T>> {
  try {
    return { ok: true, value: await action() }
  } catch (error) {
    return { ok: false, code: error instanceof Refusal ? error.code : 'failed', message: messageOf(error) }
  }
}

export function valueOf<T>(outcome: Outcome<T>): T {
  if (outcome.ok) return outcome.value
  throw new Refusal(outcome.code, outcome.message)
}
