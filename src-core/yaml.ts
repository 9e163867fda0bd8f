import { parseDocument, type Document } from 'yaml'
import { withoutBom } from './documents/lines'
import { requireModestDocument, requireModestText } from './yaml-limits'

/** A line's indent, list dashes and key. Text pasted from a web page has no-break spaces there. */
const LINE_OPENING = /^[- \xa0]*(?:[\w.-]+:[ \xa0]+)?/gm

/** In 1.1, which Python reads, `no` and `off` are false. */
type Version = '1.1' | '1.2'

/** A YAML file as people save it. Past any BOM, every character keeps its offset. The error is one line. */
export function openYaml(text: string, version: Version = '1.2'): Document {
  const plain = withoutBom(text)
    .replace(/\r(?!\n)/g, '\n')
    .replace(LINE_OPENING, (opening) => opening.replaceAll('\xa0', ' '))
  requireModestText(plain)
  const document = parseDocument(plain, { version, logLevel: 'error' })
  const [error] = document.errors
  if (error) throw new Error(`${error.message.replace(/:?\n.*/s, '')}.`)
  requireModestDocument(document)
  return document
}

export function readYaml(text: string, version?: Version): unknown {
  try {
    return openYaml(text, version).toJS()
  } catch (error) {
    const alias = error instanceof ReferenceError && /^Unresolved alias.*?: (.*)/.exec(error.message)?.[1]
    if (!alias) throw error
    throw new Error(`A value that starts with * needs quotes: "*${alias}".`, { cause: error })
  }
}
