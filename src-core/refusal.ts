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

const NOT_PERMITTED = 'You do not have permission to use it. Change its permissions, then try again.'
const NO_ROOM = 'The disk is full. Free some space, then try again.'
const SYSTEM_FAULTS = new Map([
  ['ENOSPC', NO_ROOM],
  ['EDQUOT', NO_ROOM],
  ['EROFS', 'The folder is read-only. Work in a copy that you can write to.'],
  ['EACCES', NOT_PERMITTED],
  ['EPERM', NOT_PERMITTED],
])

/** An error in words. The faults of a disk get a way out, ahead of the system's own text. */
export function messageOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error)
  const fault = 'code' in error && SYSTEM_FAULTS.get(String(error.code))
  return fault ? `${fault} (${error.message})` : error.message
}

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
