import { expect, test } from 'vitest'
import { objectInAnswer } from './model-json'
import { readDraft } from './red-check/bug'

const TEST = { path: 'a.test.js', argv: ['node', 'a.test.js'], content: 'f({ a: 1, }) // stays\n' }
const CLEAN = JSON.stringify(TEST, null, 2)

test.each([
  ['a BOM and CRLF', `\uFEFF${CLEAN.replaceAll('\n', '\r\n')}`],
  ['a fence', `\`\`\`json\n${CLEAN}\n\`\`\`\n`],
  ['words with braces before it', `For {a}:\n${CLEAN}`],
  ['a last comma', CLEAN.replace(/\n}$/, ',\n}')],
  ['a comment', CLEAN.replace('{', '{ // The test')],
  ['another key first', CLEAN.replace('{', '{ "why": "It shows the bug",')],
])('a reproduction with %s reads as the clean one', (_form, text) => expect(readDraft(text)).toEqual(TEST))

test.each(['', 'No.', CLEAN.replace('",', '"'), `{"path":${'['.repeat(5000)}}`])(
  'a broken answer is never read in part (%#)',
  (text) => expect(objectInAnswer(text, ['path'])).toBeUndefined(),
)
