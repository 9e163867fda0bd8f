import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { edited, EDIT_NAMES, seeded } from '../../tests/fixtures/seeded-edits'
import { anchorFinder } from './anchor-finder'
import { anchorAt } from './anchors'

const { SPECDESK_CORPUS: corpus, SPECDESK_SEED = 1, SPECDESK_TRIALS = 400 } = process.env

test('on seeded edits of real documents, 99% of comments are right and none is on other words', ({
  skip,
}) => {
  if (!corpus) skip('SPECDESK_CORPUS is not set')
  const documents = readdirSync(corpus, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && entry.name.endsWith('.md'))
    .map(({ parentPath, name }) => join(parentPath, name))
    .sort()
    .map((path) => readFileSync(path, 'utf8'))
    .filter((text) => /\p{L}/u.test(text))
  const random = seeded(Number(SPECDESK_SEED))
  const counts = Object.fromEntries(EDIT_NAMES.map((name) => [name, { right: 0, outdated: 0, wrong: 0 }]))
  const wrong = []

  for (let trial = 0; trial < Number(SPECDESK_TRIALS); trial++) {
    const text = random.pick(documents)
    const line = random.pick(
      text.split('\n').flatMap((words, index) => (/\p{L}/u.test(words) ? index + 1 : [])),
    )
    const anchor = anchorAt(text, line)
    for (const name of EDIT_NAMES) {
      const after = edited(text, line, name, random)
      const found = anchorFinder(after.text)(anchor)
      counts[name][found === after.line ? 'right' : found === null ? 'outdated' : 'wrong']++
      if (found !== null && found !== after.line) wrong.push({ name, quote: anchor.quote, found })
    }
  }

  console.table(counts)
  const right = Object.values(counts).reduce((sum, one) => sum + one.right, 0)
  expect(wrong).toEqual([])
  expect(right / (Number(SPECDESK_TRIALS) * EDIT_NAMES.length)).toBeGreaterThanOrEqual(0.99)
}, 600_000)
