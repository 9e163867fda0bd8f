import { spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, mkdirSync, readdirSync, symlinkSync } from 'node:fs'
import { createServer } from 'node:net'
import { join } from 'node:path'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { folderWith, readText, writeFiles } from '../../tests/fixtures/folders'
import { gitIn } from '../../tests/fixtures/git'
import { CART, nodeTest, projectWith } from '../../tests/fixtures/red-check'
import { specNamed } from '../workspace/specs'
import { Workspace } from '../workspace/workspace'
import { redCheck, runTests } from './red-check'
import { sandboxProblem } from './sandbox'

const problem = await sandboxProblem()
if (problem) console.log(`The red check's tests are skipped. ${problem}`)

const RED = nodeTest('adds', 'assert.equal(total(2, 3), 5)')
const FIXED = { 'src/cart.js': 'export const total = (a, b) => a + b\n' }
const outcomesOf = (results) => results.map(({ outcome, discarded }) => discarded ?? outcome)

test.runIf(process.platform === 'linux')('with no sandbox it refuses, and says what to install', async () => {
  const { workspace, folder } = projectWith(CART)
  vi.stubEnv('PATH', folderWith())
  await expect(redCheck(workspace, folder, [RED])).rejects.toThrow(/not installed.*apt install bubblewrap/)
})

describe.skipIf(problem)('the red check', () => {
  test('judges HEAD, or the working tree when asked, and leaves no trace', async () => {
    const { root, workspace, folder } = projectWith(CART)
    writeFiles(root, { 'src/cart.js': "export * from './sum.js'\n", 'src/sum.js': FIXED['src/cart.js'] })
    const [status, temporary] = [gitIn(root, 'status', '--porcelain'), folderWith()]
    vi.stubEnv('TMPDIR', temporary)
    const onProgress = vi.fn()

    const [red] = await redCheck(workspace, folder, [RED], { onProgress })
    expect(red.outcome).toBe('assertion')
    expect(red.output).toContain('0 !== 5')
    expect(red.output).not.toContain(temporary)
    expect(onProgress.mock.calls).toEqual([[{ done: 0, total: 1, path: RED.path }]])
    expect(outcomesOf(await runTests(workspace, folder, [RED]))).toEqual(['passed'])

    expect(gitIn(root, 'status', '--porcelain')).toBe(status)
    expect(gitIn(root, 'worktree', 'list').trim().split('\n')).toHaveLength(1)
    expect(readdirSync(temporary)).toEqual([])
  })

  test('discards what cannot be evidence, each with its reason', async () => {
    const old = nodeTest('old', 'assert.fail()')
    const { workspace, folder } = projectWith({ ...CART, [old.path]: old.content })
    const at = (path) => ({ ...RED, path, argv: ['node', '--test', path] })
    const results = await redCheck(workspace, folder, [
      old,
      at('../out.test.js'),
      at('src/helper.js'),
      { ...at('test/one.test.js'), argv: ['npm', 'test'] },
      { ...at('test/two.test.js'), argv: ['npm', 'test'] },
      { ...at('test/wide.test.js'), argv: ['node', '--test'] },
    ])
    expect(outcomesOf(results).join('\n')).toMatch(
      /exists already.*\n.*inside the project.*\n.*not the path of a test.*\n.*shares.*two.*\n.*shares.*one.*\n.*even without/,
    )
  })

  test('a test that ends differently the second time is flaky', async () => {
    const { workspace, folder } = projectWith(CART)
    const marker = 'process.env.HOME + "/ran"'
    const flaky = nodeTest(
      'flaky',
      `if (!fs.existsSync(${marker})) { fs.writeFileSync(${marker}, ''); assert.fail() }`,
    )
    expect(outcomesOf(await redCheck(workspace, folder, [flaky]))).toEqual(['flaky'])
  })

  test('a test reaches no server, no secret and no file outside, and does not sway the next', async () => {
    const server = createServer((socket) => socket.end()).listen(0, '127.0.0.1')
    await once(server, 'listening')
    onTestFinished(() => void server.close())
    const home = folderWith({ '.ssh/id': 'dummy', '.cargo/credentials.toml': 'dummy' })
    const { root, workspace, folder } = projectWith({ ...CART, '.gitignore': '.env\nnode_modules\n' })
    writeFiles(root, { '.env': 'KEY=dummy', 'node_modules/dep/index.js': 'exports.one = 1\n' })
    writeFiles(process.env.SPECDESK_HOME, { 'held-out': 'dummy' })
    vi.stubEnv('HOME', home)
    vi.stubEnv('SHOP_TOKEN', 'dummy')
    const secrets = [`${home}/.ssh/id`, `${home}/.cargo/credentials.toml`, `${root}/.env`]
    const confined = nodeTest(
      'confined',
      `await assert.rejects(once(connect(${server.address().port}, '127.0.0.1'), 'connect'))
      for (const path of ${JSON.stringify([...secrets, `${process.env.SPECDESK_HOME}/held-out`])})
        assert.throws(() => fs.readFileSync(path))
      assert.equal(process.env.SHOP_TOKEN, undefined)
      assert.equal(one, 1)
      assert.throws(() => fs.writeFileSync('node_modules/dep/index.js', ''))
      for (const path of ['${root}/src/cart.js', '${home}/new', 'src/cart.js'])
        try { fs.writeFileSync(path, ${JSON.stringify(FIXED['src/cart.js'])}) } catch {}`,
      "import { once } from 'node:events'; import { connect } from 'node:net'; import { one } from 'dep'",
    )
    const results = await runTests(workspace, folder, [confined, RED])
    expect(outcomesOf(results), results[0].output).toEqual(['passed', 'assertion'])
    expect(readText(root, 'src/cart.js')).toBe(CART['src/cart.js'])
    expect(existsSync(join(home, 'new'))).toBe(false)
  })

  test('a test that never ends is stopped, at its limit or when asked', async () => {
    const { root, workspace, folder } = projectWith(CART)
    const endless = nodeTest('endless', 'for (;;);')
    expect(outcomesOf(await runTests(workspace, folder, [endless], { limitMs: 300 }))).toEqual(['timeout'])
    const stop = new AbortController()
    const onProgress = () => setTimeout(() => stop.abort(), 300)
    await expect(runTests(workspace, folder, [endless], { signal: stop.signal, onProgress })).rejects.toThrow(
      /abort/,
    )
    expect(gitIn(root, 'worktree', 'list').trim().split('\n')).toHaveLength(1)
  })

  test('what a killed process left is cleared away', async () => {
    const { root, workspace, folder } = projectWith(CART)
    const temporary = folderWith()
    vi.stubEnv('TMPDIR', temporary)
    const name = `specdesk-scratch-${spawnSync('true').pid}-left`
    gitIn(root, 'worktree', 'add', '--detach', '--lock', join(temporary, name, name))
    await runTests(workspace, folder, [RED])
    expect(readdirSync(temporary)).toEqual([])
    expect(gitIn(root, 'worktree', 'list')).not.toContain(name)
  })

  test("a nested project's workspace packages are the copy's, in the open folder or a spec's worktree", async () => {
    const nested = Object.entries(CART).map(([path, content]) => [`shop/${path}`, content])
    const { root, workspace, folder } = projectWith(
      {
        ...Object.fromEntries(nested),
        '.gitignore': 'node_modules\n.specdesk\n',
        'shop/.specify/keep': '',
        'tax/index.js': 'exports.rate = 0\n',
      },
      'shop/',
    )
    mkdirSync(join(root, 'node_modules/@shop'), { recursive: true })
    symlinkSync('../../tax', join(root, 'node_modules/@shop/tax'))
    const taxed = nodeTest('taxed', 'assert.equal(rate, 7)', "import { rate } from '@shop/tax'")
    const own = '.specdesk/worktrees/001-cart'
    gitIn(root, 'worktree', 'add', '--detach', own)
    writeFiles(root, { [`${own}/tax/index.js`]: 'exports.rate = 7\n' })

    const inWorktree = { ...folder, path: `${own}/${folder.path}`, project: `${own}/shop` }
    expect(outcomesOf(await runTests(workspace, inWorktree, [taxed]))).toEqual(['passed'])
    const inner = new Workspace(join(root, 'shop'), { trusted: true })
    expect(outcomesOf(await runTests(inner, specNamed(inner, '001'), [taxed]))).toEqual(['assertion'])
  })

  test('a folder that is no repository is told so', async () => {
    const workspace = new Workspace(folderWith({ 'specs/001-cart/spec.md': '# Cart\n' }), { trusted: true })
    await expect(redCheck(workspace, specNamed(workspace, '001'), [RED])).rejects.toThrow(
      /git repository with a commit/,
    )
  })
})
