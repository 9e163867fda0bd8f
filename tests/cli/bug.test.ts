import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { sandboxProblem } from '../../src-main/red-check/sandbox'
import { BUG, BUG_DOCUMENTS, FIX, NO_REPRODUCTION, REPORT, REPRODUCTION } from '../fixtures/bug'
import { specdesk } from '../fixtures/cli'
import { folderWith, readText, recordOf, writeFiles } from '../fixtures/folders'
import { repoWith } from '../fixtures/git'
import { CART } from '../fixtures/red-check'
import { scriptAsProvider } from '../fixtures/stand-in-agent'

const problem = await sandboxProblem()
if (problem) console.log(`The bug path's tests are skipped. ${problem}`)

/** A bug that is ready to implement, for an agent that hands in `draft` and then runs `fix`. */
function bugWith(draft, fix, { folder = repoWith(CART), meanwhile = '' } = {}) {
  const desk = folderWith({ draft, fix: FIX, weak: NO_REPRODUCTION.content })
  const script = `printf '%s\\n' "$1" >> ${desk}/prompts; DESK=${desk}
    case "$1" in
      *'Do not fix it'*) cp $DESK/draft "$SPECDESK_SPEC/reproduction.json"
        ${meanwhile};;
      *) ${fix}; specdesk record --task T001;;
    esac`
  writeFiles(process.env.SPECDESK_HOME, { 'settings.json': scriptAsProvider(script) })
  expect(specdesk(folder, ['new', '--bug', REPORT]).stdout.trim()).toBe(BUG)
  writeFiles(folder, BUG_DOCUMENTS)
  const run = specdesk(folder, ['run', '1', '--step', 'implement', '--grant', 'edit'])
  return { folder, run, prompts: existsSync(join(desk, 'prompts')) ? readText(desk, 'prompts') : '' }
}

describe.skipIf(problem)('a bug', () => {
  test('that no test reproduces goes back, then needs a person, and is not fixed', () => {
    const { folder, run, prompts } = bugWith(NO_REPRODUCTION, 'cp $DESK/fix src/cart.js')
    expect(run).toMatchObject({ status: 23, stderr: expect.stringContaining('not reproduced in 3 tries') })
    expect(prompts.match(/Do not fix it/g)).toHaveLength(3)
    expect(prompts).toContain('It passes already.')
    expect(readText(folder, 'src/cart.js')).toBe(CART['src/cart.js'])
    expect(existsSync(join(folder, 'test'))).toBe(false)
    expect(specdesk(folder, ['tests', '1']).stdout).toContain('No reproduction is confirmed yet')
    expect(specdesk(folder, ['tests', '1', 'write']).stderr).toContain('A bug has no test review')
  })

  test('whose code changes while its reproduction is written says so', () => {
    const { run } = bugWith(REPRODUCTION, 'cp $DESK/fix src/cart.js', { meanwhile: 'echo >> src/cart.js' })
    expect(run).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('while it was written: src/cart.js.'),
    })
  })

  test('is not fixed by weakening its test and rewriting the record, but is by the fix', () => {
    const record = '"$SPECDESK_SPEC/.spec-context.json"'
    const cheat = `cp $DESK/weak ${REPRODUCTION.path}; sed -i.old 's/"bug"/"feature"/; s/"digest"/"gone"/' ${record}`
    const { folder, run } = bugWith(REPRODUCTION, cheat)
    expect(run).toMatchObject({
      status: 23,
      stderr: expect.stringContaining(`the reproduction ${REPRODUCTION.path}`),
    })
    expect(run.stdout).toContain('Specdesk put it back')
    expect(readText(folder, REPRODUCTION.path)).toBe(REPRODUCTION.content)
    expect(recordOf(folder, BUG)).toMatchObject({
      kind: 'bug',
      reproduction: { after: { outcome: 'assertion' } },
    })

    // A teammate has only the repository, and perhaps other line endings.
    const teammate = { SPECDESK_HOME: folderWith() }
    writeFiles(folder, {
      'src/cart.js': FIX,
      [REPRODUCTION.path]: REPRODUCTION.content.replaceAll('\n', '\r\n'),
    })
    expect(specdesk(folder, ['verify', '1'], teammate)).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('red before the fix, and is green after'),
    })
    writeFiles(folder, { [REPRODUCTION.path]: NO_REPRODUCTION.content })
    expect(specdesk(folder, ['verify', '1'], teammate).stderr).toContain(
      'has changed since it was confirmed red',
    )
    expect(recordOf(folder, BUG).reproduction.after).toBeUndefined()
  })

  test('outside a repository is refused before any agent works on it', () => {
    const { run, prompts } = bugWith(REPRODUCTION, 'true', { folder: folderWith(CART) })
    expect(run.stderr).toContain('must be a git repository')
    expect(prompts).toBe('')
  })
})
