import { linesOf } from '../documents/lines'
import { isObject } from '../record/stored'
import { readYaml } from '../yaml'

/** The fields of a YAML file, or null when it is not valid. */
export function yamlFields(text: string): Record<string, unknown> | null {
  try {
    const fields = readYaml(text) ?? {}
    return isObject(fields) ? fields : null
  } catch {
    return null
  }
}

/** The fields of a document's front matter, or null when that is not valid. */
export function frontMatterFields(text: string): Record<string, unknown> | null {
  const [first, ...lines] = linesOf(text)
  if (first?.trim() !== '---') return {}
  const end = lines.findIndex((line) => line.trim() === '---')
  return end < 0 ? null : yamlFields(lines.slice(0, end).join('\n'))
}

/** The records in a list that is reached through these keys. */
export function recordsAt(value: unknown, ...keys: string[]): Record<string, unknown>[] {
  const found = keys.reduce((inner, key) => (isObject(inner) ? inner[key] : undefined), value)
  return [found].flat().filter(isObject)
}
