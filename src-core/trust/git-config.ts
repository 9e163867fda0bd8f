import { withoutBom } from '../documents/lines'

export interface GitSetting {
  /** Such as `filter.lfs.clean`. */
  key: string
  value: string
}

/** A section's heading, a comment, or a key with its value, which a backslash carries on to the next line. */
const PIECE =
  /\[([\w.-]+)(?:\s+"((?:[^"\\\n]|\\.)*)")?\]|[#;][^\n]*|([a-z][\w-]*)[ \t]*(?:=((?:[^\\\n"#;]|\\[^]|"(?:[^"\\\n]|\\[^])*")*))?/gi

/** Git's own parser cannot be asked, because git may not run before trust. */
export function parseGitConfig(text: string): GitSetting[] {
  const settings: GitSetting[] = []
  let section = ''
  for (const [, heading, within, name, typed] of withoutBom(text).replaceAll('\r\n', '\n').matchAll(PIECE)) {
    if (heading) section = heading.toLowerCase() + (within === undefined ? '' : `.${within}`)
    else if (name && typed !== undefined)
      settings.push({ key: `${section}.${name.toLowerCase()}`, value: unquoted(typed.trim()) })
  }
  return settings
}

const ESCAPES: Record<string, string> = { '\n': '', n: '\n', t: '\t', b: '\b' }

const unquoted = (typed: string) =>
  typed.replace(/\\([^])|"/g, (_whole, escaped = '') => ESCAPES[escaped as string] ?? (escaped as string))

const COMMAND_KEYS = [
  /^core\.(?:fsmonitor|hookspath|sshcommand|askpass|editor|pager|gitproxy)$/,
  /^(?:diff\.external|sequence\.editor|interactive\.difffilter)$|^pager\./,
  /\.(?:clean|smudge|process|textconv|driver|helper|program|cmd|\w*command)$/,
  /\.(?:uploadpack|receivepack|vcs|recentobjectshook)$|^protocol\.(?:ext\.)?allow$/,
]
const SWITCH = /^(?:true|false|yes|no|on|off|[01]|)$/i

export const namesCommand = ({ key, value }: GitSetting): boolean =>
  /^(?:!|ext::)/.test(value) ||
  key.startsWith('url.ext::') ||
  (!SWITCH.test(value) && COMMAND_KEYS.some((pattern) => pattern.test(key)))

export const isInclude = ({ key }: GitSetting): boolean => /^include(?:if\..*)?\.path$/s.test(key)
