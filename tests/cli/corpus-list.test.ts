import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { specdeskJson } from '../fixtures/cli'
import { CORPUS, NO_CORPUS } from '../fixtures/corpus'

/** By project, as the corpus's own README counts them. */
const SPECS = {
  companion: { '': 41, 'examples/todo-living-central': 1, 'examples/todo-living-colocated': 1 },
  'companion-legacy': { '': 22 },
  'core-api-pt': { '': 9 },
  furryfriends: { '': 8 },
  'kiro-cc-sdd': { '': 4 },
  'kiro-peft-studio': { '': 7 },
  'lundao-zh': { frontend: 5 },
  openspec: { '': 28 },
  'shopping-monorepo': { backend: 3 },
  'workshop-ja': { '': 2 },
}

/** A second opinion that shares no code with the parser: it goes line by line. */
function countBoxes(file) {
  const marks = []
  let fence
  for (const line of existsSync(file) ? readFileSync(file, 'utf8').split('\n') : []) {
    const [, run, info] = /^\s*(`{3,}|~{3,})([^`]*)$/.exec(line) ?? []
    if (run && !fence) fence = run
    else if (run?.startsWith(fence) && info.trim() === '') fence = undefined
    else if (!fence) marks.push(...(/^\s*(?:[-*+]|\d+[.)])\s+\[([ xX✓~-])\]/.exec(line)?.slice(1) ?? []))
  }
  return { done: marks.filter((mark) => 'xX✓'.includes(mark)).length, total: marks.length }
}

test.for(Object.entries(SPECS))('%s lists its specs with the right counts', ([name, expected], { skip }) => {
  skip(!CORPUS, NO_CORPUS)
  const folder = join(CORPUS, name)
  const specs = specdeskJson(folder, ['list'])
  const byProject = {}
  for (const { project } of specs) byProject[project] = (byProject[project] ?? 0) + 1
  expect(byProject).toEqual(expected)

  expect(specs.map(({ path, tasks }) => [path, tasks])).toEqual(
    specs.map(({ path }) => [path, countBoxes(join(folder, path, 'tasks.md'))]),
  )
  expect(specs.flatMap(({ problems }) => problems)).toEqual([])
  for (const { title } of specs)
    expect(title).not.toMatch(/^$|^\[|Requirements Document|^(Feature )?Spec\w*\s*[:—]/i)
  if (name === 'openspec') expect(specs.filter(({ status }) => status === 'archived')).toHaveLength(12)
})
