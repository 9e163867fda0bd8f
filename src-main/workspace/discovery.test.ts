import { mkdirSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { describeSpec } from '@core/specs/describe'
import { folderWith } from '@tests/fixtures/folders'
import { gitIn, repoWith } from '@tests/fixtures/git'
import { surveyFolder } from './discovery'
import { specNamed } from './specs'
import { Workspace } from './workspace'

const surveyOf = (folder, toward?) => surveyFolder(new Workspace(folder).files, toward)
const pathsIn = (folder) =>
  surveyOf(folder)
    .specs.map(({ path }) => path)
    .sort()
const specIn = (folder, name) => describeSpec(specNamed(new Workspace(folder), name))
const configured = (...specDirectories) => ({ '.specdesk/settings.json': { specDirectories } })

const MIXED = {
  'specs/001-cart/cart.spec.md': '# Spec: Cart\n\n- **FR-001**: It MUST add.\n',
  'specs/001-cart/contracts/api.yaml': 'openapi: 3.1.0\n',
  'specs/README.md': '# Our specs\n',
  'specs/archive/000-old/spec.md': '# Old\n',
  '.specify/specs/002-tax/spec.md': '# Tax\n',
  'api/openspec/specs/auth/spec.md': '# Auth\n',
  'api/openspec/changes/add-login/proposal.md': '## Why\n\nPeople forget.\n',
  'api/openspec/changes/add-login/specs/auth/web/spec.md':
    '## ADDED Requirements\n\n### Requirement: Login\n\nIt SHALL ask.\n',
  'api/openspec/changes/only-deltas/specs/auth/spec.md': '## ADDED Requirements\n',
  'api/openspec/changes/archive/2026-01-02-add-users/proposal.md': '# Change: Add users\n',
  'apps/web/.kiro/specs/photo-albums/requirements.md': '# Requirements Document\n',
  'apps/web/.kiro/specs/photo-albums/design.md': '# Design Document\n',
  'apps/web/.kiro/specs/photo-albums/spec.json': {},
}

test('each format is found in its project, and the same from any path inside it', () => {
  const folder = folderWith(MIXED)
  const { specs } = surveyOf(folder)
  expect(specs.map(({ path, project, format }) => [path, project, format.id]).sort()).toEqual([
    ['.specify/specs/002-tax', '', 'speckit'],
    ['api/openspec/changes/add-login', 'api', 'openspec'],
    ['api/openspec/changes/archive/2026-01-02-add-users', 'api', 'openspec'],
    ['api/openspec/changes/only-deltas', 'api', 'openspec'],
    ['apps/web/.kiro/specs/photo-albums', 'apps/web', 'kiro'],
    ['specs/001-cart', '', 'speckit'],
    ['specs/archive/000-old', '', 'speckit'],
  ])
  for (const file of Object.keys(MIXED))
    expect(surveyOf(folder, file).specs).toEqual(specs.filter(({ path }) => file.startsWith(`${path}/`)))
})

test('a path finds its spec among others, and none where it is missing, hidden or a file', () => {
  const folder = folderWith({
    'specs/001-cart/spec.md': '# Cart\n',
    'specs/002-notes/notes.md': '# Notes\n',
    'specs/.003-draft/spec.md': '# Draft\n',
    'specs/README.md': '# Our specs\n',
  })
  const found = (toward) => surveyOf(folder, toward).specs.map(({ path }) => path)
  // Only its neighbour shows that the folder above holds specs.
  expect(found('specs/002-notes/notes.md')).toEqual(['specs/002-notes'])
  for (const path of ['specs/001-CART/spec.md', 'specs/.003-draft/spec.md', 'specs/README.md', 'specs/004'])
    expect(found(path)).toEqual([])
})

test('each format has its own steps, documents and title', () => {
  const folder = folderWith(MIXED)
  expect(specIn(folder, '1')).toMatchObject({
    title: 'Cart',
    status: 'specified',
    requirements: [{ id: 'FR-001', file: 'cart.spec.md' }],
    steps: [{ file: 'cart.spec.md' }, { subDocuments: [{ label: 'api.yaml', readOnly: true }] }, {}, {}],
  })
  expect(specIn(folder, 'add-login')).toMatchObject({
    title: 'add-login',
    next: 'plan',
    requirements: [{ id: 'Login', file: 'specs/auth/web/spec.md' }],
    steps: [{ label: 'Proposal', subDocuments: [{ label: 'auth/web' }] }, { label: 'Design' }, {}, {}],
  })
  expect(specIn(folder, 'add-users')).toMatchObject({ title: 'Add users', number: null, group: 'archived' })
  expect(specIn(folder, 'photo-albums')).toMatchObject({
    title: 'photo-albums',
    status: 'planned',
    steps: [{ label: 'Requirements' }, { label: 'Design', subDocuments: [] }, {}, {}],
  })
})

test("a test suite's specs folder is not ours", () => {
  const suites = {
    'specs/login/login.md': '# Login\n',
    'specs/login/login.spec.ts': '',
    'playwright/tests/specs/001-pay/spec.md': '# Pay\n',
    'src/specs/cart/README.md': '# Cart tests\n',
  }
  expect(pathsIn(folderWith(suites))).toEqual([])
  expect(pathsIn(folderWith({ ...suites, 'specs/001-cart/spec.md': '' }))).toEqual(['specs/001-cart'])
})

test('what git ignores is not walked, but specs that are kept out of git are listed and watched', () => {
  const folder = folderWith({
    '.gitignore': '\uFEFFbuild/\r\n.kiro\r\n/copies/*\r\n!/copies/kept\r\n',
    '.git/info/exclude': 'mine\n',
    '.kiro/specs/private/requirements.md': '',
    'build/specs/001-a/spec.md': '',
    'mine/specs/001-a/spec.md': '',
    'copies/old/specs/001-a/spec.md': '',
    'copies/kept/specs/001-a/spec.md': '',
    'web/.gitignore': 'out\n',
    'web/out/specs/001-a/spec.md': '',
    'web/node_modules/x/specs/001-a/spec.md': '',
  })
  expect(pathsIn(folder)).toEqual(['.kiro/specs/private', 'copies/kept/specs/001-a'])
  expect(surveyOf(folder).ignored.sort()).toEqual(['build', 'copies/old', 'mine', 'web/out'])
})

test.each([
  ['docs/features'],
  ['./docs/features/'],
  ['docs\\features'],
  ['docs/*'],
  ['docs/*/*'],
  ['**/features/*'],
])('specDirectories %j', (pattern) => {
  const folder = folderWith({
    ...configured(pattern),
    'docs/features/README.md': '',
    'docs/features/cart/spec.md': '',
    'docs/features/cart/checklists/requirements.md': '',
    'docs/features/tax/proposal.md': '',
  })
  expect(pathsIn(folder)).toEqual(['docs/features/cart', 'docs/features/tax'])
  expect(specIn(folder, 'docs/features/tax/proposal.md').format).toBe('openspec')
})

test("the Companion's setting is read, adds nothing twice, and cannot leave the folder", () => {
  const folder = folderWith({
    ...MIXED,
    '.vscode/settings.json': {
      'speckit.specDirectories': [
        'specs',
        'api/openspec/changes/*',
        'api/openspec/changes/*/specs/*',
        '../x',
      ],
    },
  })
  expect(pathsIn(folder)).toEqual(pathsIn(folderWith(MIXED)))
  expect(surveyOf(folder).skipped).toEqual([expect.stringContaining('"../x"')])
})

test('a linked spec is listed once, and a link that leaves the folder is reported', () => {
  const folder = folderWith({ 'specs/002-cart/spec.md': '# Cart\n', 'shared/tax/spec.md': '# Tax\n' })
  symlinkSync('002-cart', join(folder, 'specs/001-alias'))
  symlinkSync('../shared/tax', join(folder, 'specs/003-tax'))
  symlinkSync(folderWith({ 'spec.md': '# Secret\n' }), join(folder, 'specs/004-outside'))
  symlinkSync('005-loop', join(folder, 'specs/005-loop'))
  symlinkSync('.', join(folder, 'specs/006-self'))
  mkdirSync(join(folder, 'specs/007-empty'))
  expect(pathsIn(folder)).toEqual(['specs/002-cart', 'specs/003-tax'])
  expect(surveyOf(folder).skipped).toEqual([expect.stringContaining('specs/004-outside is skipped')])
  expect(specIn(folder, 'specs/001-alias').path).toBe('specs/002-cart')
  expect(specIn(folder, 'specs/003-tax').path).toBe('specs/003-tax')
})

test('Korean titles, repeated numbers and a project below the top', () => {
  const folder = repoWith({
    'services/mail/.specify/memory/constitution.md': '',
    'services/mail/specs/002-/spec.md': '# 기능 명세서: 선물 카드\n',
    'services/mail/specs/001-cart/spec.md': '',
    'services/mail/specs/001-wishlist/spec.md': '',
  })
  expect(specIn(folder, '2')).toMatchObject({ title: '선물 카드', project: 'services/mail' })
  expect(() => specIn(folder, '001')).toThrow('ambiguous')
})

test("a linked worktree's specs are its own", () => {
  const folder = repoWith({ 'specs/001-cart/spec.md': '# Cart\n' })
  gitIn(folder, 'worktree', 'add', 'trees/basket')
  expect(pathsIn(folder)).toEqual(['specs/001-cart'])
  expect(pathsIn(join(folder, 'trees/basket'))).toEqual(['specs/001-cart'])
})
