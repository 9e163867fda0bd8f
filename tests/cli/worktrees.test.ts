import { existsSync } from 'node:fs'
import { expect, test } from 'vitest'
import * as proof from '@main/operations/proof'
import { Workspace } from '@main/workspace/workspace'
import { specdesk, specdeskJson } from '../fixtures/cli'
import { folderWith, readText, writeFiles } from '../fixtures/folders'
import { commitFiles, gitIn, repoWith } from '../fixtures/git'
import { scriptAsProvider } from '../fixtures/stand-in-agent'

const TREE = '.specdesk/worktrees/001-cart'
const worktree = (folder, ...args) => specdesk(folder, ['--trust', 'worktree', ...args])
const listed = (folder) => specdeskJson(folder, ['list']).map(({ path }) => path)

function repoWithWorktree(ignored = '.env\n') {
  const folder = repoWith({ '.gitignore': ignored, 'app.js': 'one\n', 'specs/002-tax/spec.md': '# Tax\n' })
  writeFiles(folder, { 'specs/001-cart/spec.md': '# Cart\n', 'notes.txt': 'mine' })
  expect(worktree(folder, 'add', '1', '--yes').stdout).toBe(`${TREE}/specs/001-cart\n`)
  return folder
}

test('a spec is listed once from its worktree, and its work merges back when agreed', () => {
  const folder = repoWithWorktree()
  expect(listed(folder)).toEqual(['specs/002-tax', `${TREE}/specs/001-cart`])
  commitFiles(folder, { 'other.js': '' })
  writeFiles(folder, {
    [`${TREE}/app.js`]: 'two\n',
    [`${TREE}/.env`]: 'KEY=dummy',
    'notes.txt': 'still mine',
  })
  expect(worktree(folder, 'merge', '1')).toMatchObject({
    status: 23,
    stderr: expect.stringMatching(/app\.js[^]*\.env/),
  })
  expect(worktree(folder, 'merge', '1', '--yes').stderr).toBe('')
  expect(readText(folder, 'app.js')).toBe('two\n')
  expect(gitIn(folder, 'status', '--porcelain')).toBe(' M notes.txt\n')
  expect(gitIn(folder, 'branch')).toBe('* main\n')
  expect(listed(folder)).toEqual(['specs/002-tax', 'specs/001-cart'])
})

test('a merge that meets uncommitted or conflicting work changes neither side', () => {
  const folder = repoWithWorktree()
  writeFiles(folder, { [`${TREE}/app.js`]: 'theirs\n', 'app.js': 'ours\n' })
  expect(worktree(folder, 'merge', '1', '--yes').status).toBe(1)
  commitFiles(folder, {})
  expect(worktree(folder, 'merge', '1').stderr).toContain('main has changed app.js too')
  expect([readText(folder, 'app.js'), readText(folder, `${TREE}/app.js`)]).toEqual(['ours\n', 'theirs\n'])
})

test('discarding lists what would be lost, and then leaves the spec as it was', () => {
  const folder = repoWithWorktree()
  commitFiles(`${folder}/${TREE}`, { 'cart.js': '' }, 'Add the cart')
  writeFiles(folder, { [`${TREE}/specs/001-cart/spec.md`]: '# Basket\n' })
  expect(worktree(folder, 'discard', '1')).toMatchObject({
    status: 23,
    stderr: expect.stringMatching(/spec\.md[^]*Add the cart/),
  })
  expect(worktree(folder, 'discard', '1', '--yes').status).toBe(0)
  expect(existsSync(`${folder}/${TREE}`)).toBe(false)
  expect(specdeskJson(folder, ['show', '1']).title).toBe('Cart')
})

test('a spec that git ignores goes there and back', () => {
  const folder = repoWithWorktree('specs/\n')
  writeFiles(folder, { [`${TREE}/specs/001-cart/plan.md`]: '# Plan\n' })
  expect(worktree(folder, 'merge', '1', '--yes').stderr).toBe('')
  expect(readText(folder, 'specs/001-cart/plan.md')).toBe('# Plan\n')
})

test('a run, its checkpoint and its changes stay in the worktree', async () => {
  const folder = repoWith({
    '.specdesk/workflows/ship.yml': {
      name: 'ship',
      nodes: [
        { name: 'implement', kind: 'author' },
        { name: 'commit', kind: 'control', action: 'commit', title: 'Ship it' },
      ],
    },
    'specs/001-cart/spec.md': '# Cart\n',
    'specs/001-cart/tasks.md': '- [ ] T001 Add the cart in `cart.js`\n',
    'specs/001-cart/.spec-context.json': { workflow: 'ship', status: 'ready-to-implement', history: [] },
  })
  worktree(folder, 'add', '1')
  writeFiles(folder, { 'mine.js': '' })
  const env = {
    SPECDESK_HOME: folderWith({
      'settings.json': scriptAsProvider('echo cart > cart.js; specdesk record --task T001'),
    }),
  }
  expect(specdesk(folder, ['run', '1', '--auto', '--grant', 'edit'], env)).toMatchObject({
    status: 23,
    stdout: expect.stringContaining('cart.js'),
  })
  const changes = JSON.stringify(await proof.changes(new Workspace(folder, { trusted: true }), { spec: '1' }))
  expect(changes).toContain(`${TREE}/cart.js`)
  expect(changes).not.toContain('mine.js')
  expect(specdesk(folder, ['run', '1', '--checkpoint', 'yes'], env).stderr).toBe('')
  expect(gitIn(`${folder}/${TREE}`, 'show', '--name-only', '--format=%s')).toMatch(/^Ship it\n\ncart\.js/)
  expect(gitIn(folder, 'status', '--porcelain')).toBe('?? mine.js\n')
  expect(specdesk(folder, ['--trust', 'worktree', 'merge', '1', '--yes'], env).stderr).toBe('')
  expect(readText(folder, 'cart.js')).toBe('cart\n')
})
