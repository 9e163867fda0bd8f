import hljs from 'highlight.js/lib/common'

/** Colouring more than this would hold up the window. */
const LONGEST = 200_000
const ALIASES = new Map(Object.entries({ vue: 'xml', svelte: 'xml', jsonl: 'json', env: 'ini', tf: 'ini' }))

/** Code as escaped HTML with a class on each token, or null for a language that is not known. */
export function highlighted(code: string, name: string): string | null {
  const language = ALIASES.get(name) ?? name
  if (code.length > LONGEST || !hljs.getLanguage(language)) return null
  return hljs.highlight(code, { language, ignoreIllegals: true }).value
}
