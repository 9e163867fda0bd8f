import { expect, test } from 'vitest'
import { specdesk, specdeskJson } from '../fixtures/cli'
import { folderWith, readText, recordOf, stateOf, writeFiles } from '../fixtures/folders'
import { gitIn, repoWith } from '../fixtures/git'

const ONE = { '.specify/init-options.json': {}, 'specs/001-cart/spec.md': '# Cart\n' }
const TWO = { ...ONE, 'specs/002-tax/spec.md': '# Tax\n' }

test('the variable comes before the file, and the file before the only feature; reading writes nothing', () => {
  expect(specdeskJson(folderWith(ONE), ['current']).path).toBe('specs/001-cart')
  expect(specdeskJson(folderWith(TWO), ['current']).path).toBeNull()
  const folder = folderWith({
    ...TWO,
    '.specify/feature.json': '\uFEFF{"feature_directory":"specs\\\\002-tax\\\\"}\r\n',
  })
  const before = stateOf(folder)
  expect(specdeskJson(folder, ['show']).path).toBe('specs/002-tax')
  expect(
    specdeskJson(folder, ['current'], { SPECIFY_FEATURE_DIRECTORY: `${folder}/specs/001-cart` }).path,
  ).toBe('specs/001-cart')
  expect(specdesk(folder, ['current'], { SPECIFY_FEATURE_DIRECTORY: 'specs/009-gone' }).stderr).toContain(
    'specs/009-gone',
  )
  expect(stateOf(folder)).toEqual(before)
})

test('a new spec becomes current, out of git, and a hook records on it', () => {
  const folder = repoWith(TWO)
  const { path } = specdeskJson(folder, ['new', 'Seats'])
  expect(JSON.parse(readText(folder, '.specify/feature.json'))).toEqual({ feature_directory: path })
  expect(gitIn(folder, 'status', '--porcelain')).not.toContain('.specify')
  specdesk(folder, ['record', '--hook', '--step', 'plan', '--start'], { SPECDESK_STEP: 'plan' })
  expect(recordOf(folder, path).history).toEqual([])
  specdesk(folder, ['record', '--hook', '--step', 'plan', '--start'])
  expect(recordOf(folder, path).status).toBe('planning')
})

test("the planning commit is shown first, and holds only that feature's files", () => {
  const folder = repoWith(TWO)
  writeFiles(folder, {
    'specs/001-cart/plan.md': '# Plan\n',
    'specs/001-cart/[a].md': 'A',
    'specs/002-tax/plan.md': '# Plan\n',
    'app.js': '',
  })
  gitIn(folder, 'add', 'app.js')
  expect(specdesk(folder, ['--trust', 'commit', '1'])).toMatchObject({
    status: 23,
    stderr: expect.stringContaining('plan.md'),
  })
  specdeskJson(folder, ['--trust', 'commit', '1', '--yes'])
  expect(gitIn(folder, 'show', '--name-only', '--format=%s')).toBe(
    'spec(001-cart): [a], plan\n\nspecs/001-cart/[a].md\nspecs/001-cart/plan.md\n',
  )
  expect(gitIn(folder, 'status', '--porcelain')).toBe('A  app.js\n?? specs/002-tax/plan.md\n')
})
