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

/** What a key names, or null where its value is to be looked into. */
type Reader = (key: string, value: unknown, parent: Record<string, unknown>) => Found[] | null

function foundUnder(value: unknown, read: Reader): Found[] {
  if (Array.isArray(value)) return value.flatMap((item) => foundUnder(item, read))
  if (!isObject(value)) return []
  return Object.entries(value).flatMap(([key, inner]) => read(key, inner, value) ?? foundUnder(inner, read))
}

const isCommand = (key: string, value: unknown) => COMMAND_KEY.test(key) && isWords(value)

const readCommand: Reader = (key, value, parent) => (isCommand(key, value) ? commandOf(value, parent) : null)

/** Every command in a parsed file, wherever it stands, so that a new kind of hook needs no new rule. */
export const commandsUnder = (value: unknown): Found[] => foundUnder(value, readCommand)

const ADDRESS_KEY = /(?:url|endpoint)$/i

/** They say which of the person's keys go to an address. */
const credentialsIn = (server: Record<string, unknown>) =>
  JSON.stringify(
    Object.entries(server)
      .filter(([key]) => /header|token|key|auth/i.test(key))
      .sort(([a], [b]) => a.localeCompare(b)),
  )

/** `NODE_OPTIONS` runs code as surely as a hook does, and an address is sent the code and perhaps a key. */
const readReach: Reader = (key, value, parent) => {
  if (ADDRESS_KEY.test(key) && typeof value === 'string')
    return [{ text: `Connects to ${value}`, unseen: credentialsIn(parent) }]
  if (key === 'plugin' && isWords(value))
    return [value].flat().map((name) => ({ text: `The plugin ${String(name)}` }))
  if (!/^(?:env|environment|set)$/.test(key) || !isObject(value)) return null
  // A command's own variables are part of it.
  if (key !== 'set' && Object.entries(parent).some(([other, inner]) => isCommand(other, inner))) return []
  return Object.entries(value).map(([name, text]) => ({
    text: `Sets ${name}=…`,
    unseen: JSON.stringify(text),
  }))
}

/** All that an AI CLI's settings would have it run, set or connect to. */
export const effectsUnder = (settings: unknown): Found[] =>
  foundUnder(settings, (...entry) => readCommand(...entry) ?? readReach(...entry))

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
