import { createHash } from 'node:crypto'
import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { scriptedAuthors, SPEC, STORIES, taxReply, totalTest, UNBUILT } from '../fixtures/acceptance'
import { specdesk } from '../fixtures/cli'
import { folderWith, readText, writeFiles } from '../fixtures/folders'
import { gitIn, repoWith } from '../fixtures/git'

const SLOW = 120_000

function project({ before = '', files = {}, settings = {} } = {}) {
  const folder = repoWith({ ...UNBUILT, ...files })
  const authors = scriptedAuthors(before)
  writeFiles(process.env.SPECDESK_HOME, { 'settings.json': { ...authors.settings, ...settings } })
  const run = (...args) => specdesk(folder, ['tests', '1', ...args])
  function first(...args) {
    const { status, stdout, stderr } = run(...args, '--json')
    expect(stdout, stderr).not.toBe('')
    return { status, ...JSON.parse(stdout)[0] }
  }
  return { folder, authors, run, first }
}

const outcomesOf = ({ tests }) => tests.map(({ path, outcome }) => `${path} ${outcome}`)

test(
  'two authors who disagree leave the checkout alone, and reading B has its test written anew',
  { timeout: SLOW },
  () => {
    const { folder, authors, run, first } = project({
      before: 'test ! -e scrawl || exit 1; touch scrawl; rm src/total.js',
    })
    const uncited = { ...totalTest('stray', 'US9-1', 1, 2) }
    authors.answer({ A: taxReply(12, totalTest('empty', 'US1-2', 0, 0), uncited), B: taxReply(11) })
    const written = run('write', 'us1')
    expect(written.status, written.stderr).toBe(23)
    expect(written.stderr).toContain('US1: Red check, 2 of 2')
    expect(written.stdout).toMatch(/US1 Pay with tax: Ambiguous[^]*given a cart of 10\n +A: 12\n +B: 11/)
    expect(written.stdout).toContain('test/empty.test.js (US1-2): No evidence.')
    expect(written.stdout).toContain('Uncovered: US1-2')
    expect(written.stdout).toContain('Discarded: test/stray.test.js. It cites no scenario of US1.')
    expect(authors.prompts('B')).toEqual(
      authors.prompts('A').map((one) => one.replace('author A', 'author B')),
    )
    expect(gitIn(folder, 'status', '--porcelain')).toBe('')

    authors.answer({ A: taxReply(11) })
    const picked = first('pick', 'US1', 'B')
    expect(picked).toMatchObject({ status: 0, state: 'written', conflicts: [{ picked: 'b' }] })
    expect(outcomesOf(picked)).toEqual(['test/empty.test.js passed', 'test/tax.test.js assertion'])
    expect(picked.tests[1].content).toContain('total(10), 11')
    expect(authors.prompts('A')[0]).toContain('US1-1, given a cart of 10, is read as: 11')
  },
)

test(
  'reasons and comments reach later authors, an edit is checked again, and a bad answer loses nothing',
  { timeout: SLOW },
  () => {
    const { authors, run, first } = project({ settings: { 'tests.authors': 1 } })
    authors.answer({ A: taxReply(12, totalTest('empty', 'US1-2', 0, 0)) })
    run('write', 'US1')
    expect(authors.prompts('B')).toEqual([])
    expect(first('reject', 'empty.test.js', 'Zero', 'proves', 'nothing').tests).toHaveLength(1)
    expect(run('comment', 'tax.test.js', '60', 'Far').stderr).toContain('has no line 60')
    run('comment', 'tax.test.js', '6', 'Tax is 25%')

    authors.answer({ A: 'Sorry, no {tests} today.' })
    expect(run('send')).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('Sorry, no {tests} today.'),
    })
    expect(authors.prompts('A')).toHaveLength(2)
    expect(first()).toMatchObject({ state: 'written', notes: [{}, { pending: true }] })

    authors.answer({ A: `Here {it} is:\n\`\`\`json\n${JSON.stringify(taxReply(12.5))}\n\`\`\`` })
    expect(first('send')).toMatchObject({ failure: null, notes: [{}, { pending: false }] })
    expect(authors.prompts('A')[0]).toMatch(
      /was rejected: Zero proves nothing[^]*line 6 \("assert.*"\): Tax is 25%/,
    )

    const mine = folderWith({
      'mine.js': `\uFEFF${totalTest('tax', '', 10, 10).content.replaceAll('\n', '\r\n')}`,
    })
    expect(first('edit', 'test/tax.test.js', join(mine, 'mine.js'))).toMatchObject({
      state: 'not_red',
      tests: [{ outcome: 'passed', edited: true, content: totalTest('tax', '', 10, 10).content }],
    })
  },
)

test(
  'held-out tests show as a count and a digest, and a freeze holds until the story is reworded',
  { timeout: SLOW },
  () => {
    const { folder, authors, run, first } = project({ settings: { 'tests.authors': 1 } })
    authors.answer({ A: taxReply(12), 'held-out': { tests: [totalTest('unseen', 'US1-1', 35, 42)] } })
    const written = run('write', 'US1', '--held-out')
    const { manifest, heldOut, ...shown } = first('show')
    expect(heldOut).toEqual({ count: 1, digest: expect.stringMatching(/^sha256:/) })
    expect(JSON.stringify([written, shown])).not.toContain('unseen')

    const wording = `Pay with tax\n${/### User Story 1[^]*nothing\./.exec(STORIES)[0]}`
    const requirement_sha256 = `sha256:${createHash('sha256').update(wording).digest('hex')}`
    const US1 = { requirement_sha256, manifest_sha256: manifest, held_out_sha256: heldOut.digest, by: 'Sam' }
    writeFiles(folder, { [`${SPEC}/review.json`]: { oracle: { US1 } } })
    expect(first()).toMatchObject({ state: 'frozen', tampered: false })
    for (const args of [
      ['write', 'US1'],
      ['reject', 'tax.test.js', 'No'],
    ])
      expect(run(...args).stderr).toContain(
        'frozen by Sam. They cannot be changed until the story is reworded',
      )

    expect(specdesk(folder, ['tests', '1'], { SPECDESK_HOME: folderWith() }).stdout).toMatch(
      /Frozen elsewhere\n +Sam froze this story's tests, and they are not stored on this machine/,
    )
    const state = join(process.env.SPECDESK_HOME, 'state/acceptance')
    const [file] = readdirSync(state)
    writeFiles(state, { [file]: readText(state, file).replace('total(10), 12', 'total(10), 10') })
    expect(first()).toMatchObject({ state: 'frozen', tampered: true })

    writeFiles(folder, { [`${SPEC}/spec.md`]: STORIES.replace('tax is added', 'it costs 12') })
    expect(first()).toMatchObject({ state: 'lapsed', tests: [], heldOut: null })
  },
)

test('the task is set and revoked by a person, and never for a quick change', { timeout: SLOW }, () => {
  const { folder, run, first } = project()
  expect(first('at', 'US1', 't001').task).toBe('T001')
  expect(run('at', 'US1', 'T099').stderr).toContain('no open task "T099"')
  expect(run('at', 'US1').status).toBe(2)
  expect(specdesk(folder, ['tests', 'revoke', '1', 'US1'], { SPECDESK_STEP: 'implement' }).stderr).toContain(
    'Only a person',
  )
  expect(first('revoke', 'US1').task).toBeNull()

  writeFiles(folder, { [`${SPEC}/.spec-context.json`]: { workflow: 'lean', size: 'simple' } })
  expect(run('write')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('A quick change has no test review'),
  })
})
