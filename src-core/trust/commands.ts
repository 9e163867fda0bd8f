import { isObject, objectOf } from '../record/stored'

/** Something that a folder would have run. */
export interface NamedCommand {
  /** The file that names it. */
  source: string
  /** What starts it. Trust in a command for one does not carry over to another. */
  runner: 'shell' | 'agent' | 'git'
  text: string
  /** What decides its effect and is not shown, such as a script's body or the values of its variables. */
  unseen?: string
}

type Found = Pick<NamedCommand, 'text' | 'unseen'>

/** The keys under which settings, workflows and the AI CLIs' hooks, servers and helpers name what is to run. */
const COMMAND_KEY =
  /^(?:run|command|bash|powershell|notify|awsAuthRefresh|awsCredentialExport)$|Helper$|Command$/

const isWords = (value: unknown) =>
  typeof value === 'string' || (Array.isArray(value) && value.length > 0 && !value.some(isObject))

/** Every command in a parsed file, wherever it stands, so that a new kind of hook needs no new rule. */
export function commandsUnder(value: unknown): Found[] {
  if (Array.isArray(value)) return value.flatMap(commandsUnder)
  if (!isObject(value)) return []
  return Object.entries(value).flatMap(([key, inner]) =>
    COMMAND_KEY.test(key) && isWords(inner) ? commandOf(inner, value) : commandsUnder(inner),
  )
}

function commandOf(command: unknown, { args = [], env, environment, cwd }: Record<string, unknown>): Found[] {
  const words = [command, args].flat().map((word) => (typeof word === 'string' ? word : JSON.stringify(word)))
  const variables = Object.entries(objectOf(env ?? environment)).sort(([a], [b]) => a.localeCompare(b))
  const text = [...variables.map(([name]) => `${name}=…`), ...words].join(' ').trim()
  const isPlain = words.length === 1 && variables.length === 0 && cwd === undefined
  return text ? [{ text, unseen: isPlain ? undefined : JSON.stringify([words, variables, cwd]) }] : []
}

/** Only a plain word is hidden, so that nothing which runs can pass for a secret. */
const SECRET = /((?:key|token|secret|password)[= ]|Bearer |:\/\/\w{1,64}:)[\w+-]{8,}(?=$|[\s@&"'])/gi

/** A command on one line, with nothing in it that could hide or reorder the rest. */
export const asShown = (text: string): string =>
  text
    .replace(/\r?\n/g, ' ⏎ ')
    .replace(/\s+/g, ' ')
    .replace(/[\p{Cc}\p{Cf}]/gu, '\uFFFD')
    .replace(SECRET, '$1…')
