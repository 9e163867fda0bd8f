import type { ParseError } from 'jsonc-parser'
import { parse as parseToml } from 'smol-toml'
import { withoutBom } from '../documents/lines'
import { readJsonc } from '../jsonc'
import { isObject } from '../record/stored'

/** All that is ever shown of a settings file. It is built from names, so no value can slip through. */
export interface SettingsSummary {
  keys: string[]
  hooks: { event: string; count: number }[]
  servers: { name: string; remote: boolean }[]
  /** A parser's own message could quote a secret. */
  problem?: string
}

/** Data files configure, and any of them may hold a key. */
export const isSettingsFile = (path: string): boolean =>
  /\.(?:jsonc?|toml)$|(?:^|\/)\.(?:env(?:\.[^/]*)?|envrc|npmrc|netrc)$/i.test(path)

/** @param root The open folder, under which Claude Code's `.claude.json` keeps further servers. */
export function summarizeSettings(path: string, text: string, root = ''): SettingsSummary {
  const values = parseSettings(path, withoutBom(text))
  if (!values)
    return {
      keys: [],
      hooks: [],
      servers: [],
      problem: 'It is not valid JSON or TOML, so nothing of it is listed.',
    }
  const local = isObject(values.projects) ? values.projects[root] : undefined
  const tables = [values.mcpServers, values.mcp_servers, values.mcp, isObject(local) && local.mcpServers]
  return {
    keys: Object.keys(values),
    hooks: entriesOf(values.hooks).flatMap(([event, hooks]) =>
      Array.isArray(hooks) && hooks.some(isObject) ? { event, count: hooks.flatMap(handlersOf).length } : [],
    ),
    servers: tables
      .flatMap(entriesOf)
      .flatMap(([name, server]) => (isObject(server) ? { name, remote: !server.command } : [])),
  }
}

const entriesOf = (table: unknown) => (isObject(table) ? Object.entries(table) : [])

/** Most CLIs group an event's hooks under matchers. */
const handlersOf = (hook: unknown): unknown =>
  isObject(hook) && Array.isArray(hook.hooks) ? hook.hooks : hook

function parseSettings(path: string, text: string): Record<string, unknown> | null {
  const errors: ParseError[] = []
  try {
    const values = /\.toml$/i.test(path) ? parseToml(text) : (readJsonc(text, errors) ?? {})
    return errors.length === 0 && isObject(values) ? values : null
  } catch {
    return null
  }
}
