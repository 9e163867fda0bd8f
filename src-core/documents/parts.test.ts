import fc from 'fast-check'
import { expect, test } from 'vitest'
import { gathered, inParts, toSend } from './parts'
import { renderDocument, renderFile } from './render'

const phase = (at) =>
  `## Phase ${at}\n\n${`- [ ] T${at} Some *words* ${'and more '.repeat(40)}\n`.repeat(6)}\n---\n`
const PHASES = Array.from({ length: 30 }, (_, at) => phase(at))
const parted = (text) => inParts(renderDocument(text), text)

test('what a page gathers after any edit is what the file renders as', async () => {
  const before = parted(PHASES.join('\n'))
  const insertions = fc.constantFrom('', '\n\n', '---', '- [x] T1 Some _words_', '```', '<details>', phase(3))
  await fc.assert(
    fc.asyncProperty(fc.nat(29), fc.nat(2), insertions, async (at, removed, added) => {
      const text = PHASES.toSpliced(at, removed, added).join('\n')
      const { parts } = await gathered(async (known) => toSend(parted(text), known), before)
      const placed = (kind) =>
        parts.flatMap(({ line, content }) =>
          content[kind].map((one) => [line + one.line, one.html ?? one.text]),
        )
      const { blocks, tasks } = renderDocument(text)
      expect(placed('blocks')).toEqual(blocks.map(({ line, html }) => [line, html]))
      expect(placed('tasks')).toEqual(tasks.map(({ line, text }) => [line, text]))
    }),
    { numRuns: 30 },
  )
})

test('an edit sends only the parts around it, though the rest have moved', () => {
  const known = parted(PHASES.join('\n')).parts.map(({ key }) => key)
  const { parts } = toSend(parted(['New.\n', ...PHASES].join('\n')), known)
  expect(parts.length).toBeGreaterThan(8)
  expect(parts.filter(({ content }) => content).length).toBeLessThan(3)
})

test('a huge document comes in several answers, and whole as its last version', async () => {
  const textOf = (word) => Array.from({ length: 300 }, (_, at) => `${at} ${word.repeat(2000)}`).join('\n\n')
  const [first, second] = [parted(textOf('old ')), parted(textOf('new '))]
  let asked = 0
  expect(await gathered(async (known) => toSend(asked++ === 0 ? first : second, known))).toEqual(second)
  expect(asked).toBe(3)
})

test('a long table, fence or source file is cut into blocks that lose no line and keep its numbers', () => {
  const lines = Array.from({ length: 2000 }, (_, at) => `word${at + 1}`)
  const firstWords = ({ blocks }) =>
    blocks.slice(1).map(({ html, line }) => [Number(/word(\d+)/.exec(html)[1]), line])
  for (const [rendered, linesAbove] of [
    [renderDocument(`| Head |\n| --- |\n${lines.map((line) => `| ${line} |`).join('\n')}`), 2],
    [renderDocument(`\`\`\`\n${lines.join('\n')}\n\`\`\``), 1],
    [renderFile('a.ts', lines.join('\r\n')), 0],
  ]) {
    expect(rendered.blocks.length).toBeGreaterThan(5)
    expect(rendered.blocks.flatMap(({ html }) => html.match(/word\d+/g) ?? [])).toEqual(lines)
    for (const [word, line] of firstWords(rendered)) expect(line).toBe(word + linesAbove)
  }
})
