import { expect, test } from 'vitest'
import { specdesk, specdeskJson } from '../fixtures/cli'
import { folderWith, recordOf, stateOf } from '../fixtures/folders'
import { pathWithGh } from '../fixtures/gh'
import { gitIn, repoWith } from '../fixtures/git'

const specsNamed = (...paths) => Object.fromEntries(paths.map((path) => [`${path}/spec.md`, '# One\n']))

test.each([
  [{}, 'Gift cards', /^specs\/001-gift-cards$/],
  [specsNamed('specs/001-cart', 'specs/001-wishlist', 'specs/009-tax'), 'Refunds', /^specs\/010-refunds$/],
  [specsNamed('specs/002-', 'specs/003-'), '선물 카드', /^specs\/004-선물-카드$/],
  [specsNamed('specs/001-a', 'specs/archive/007-b'), 'Refunds', /^specs\/008-refunds$/],
  [{ '.git/HEAD': '', 'services/mail/.specify/x': '' }, 'Bounces', /^services\/mail\/specs\/001-bounces$/],
  [
    { '.specify/init-options.json': '\uFEFF{"feature_numbering":"timestamp"}\r\n' },
    'Tax',
    /^specs\/\d{8}-\d{6}-tax$/,
  ],
  [{ 'openspec/changes/refunds/proposal.md': '# Why\n' }, 'Refunds', /^openspec\/changes\/refunds-2$/],
])('in %j, %j gets a listed folder that keeps the description', (files, description, expected) => {
  const folder = folderWith(files)
  const { path } = specdeskJson(folder, ['new', description])
  expect(path).toMatch(expected)
  expect(recordOf(folder, path)).toMatchObject({ request: description, status: 'draft', history: [] })
  expect(specdeskJson(folder, ['list']).map((spec) => spec.path)).toContain(path)
})

test("with Spec Kit's git extension, branches count", () => {
  const folder = repoWith({ '.specify/extensions/git/git-config.yml': '' })
  gitIn(folder, 'branch', 'team/041-calendar')
  expect(specdeskJson(folder, ['--trust', 'new', 'Seats']).path).toBe('specs/042-seats')
})

test('what cannot be made is refused, and nothing is written', () => {
  const folder = folderWith({ 'mail/.specify/x': '', 'shop/.specify/x': '' })
  const before = stateOf(folder)
  expect(specdesk(folder, ['new', 'Seats'])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('mail, shop'),
  })
  expect(specdesk(folder, ['new', '--project', 'shop', ' ']).status).toBe(2)
  expect(specdesk(folder, ['new', '--project', 'shop', 'x'.repeat(20_001)]).stderr).toContain('20,000')
  expect(stateOf(folder)).toEqual(before)
  expect(specdeskJson(folder, ['new', '--project', 'shop/', 'Seats']).path).toBe('shop/specs/001-seats')
})

test('a spec can start from a GitHub issue, in a trusted folder', () => {
  const folder = folderWith()
  const env = { PATH: pathWithGh() }
  expect(specdesk(folder, ['new', '--issue', '12'], env).stderr).toContain('not trusted')
  const { path } = specdeskJson(folder, ['--trust', 'new', '--issue', '#12'], env)
  expect(recordOf(folder, path).request).toBe(
    'Gift cards\n\nSell them.\nRedeem $5 at a time.\n\nFrom https://example.test/o/r/issues/12',
  )
})
