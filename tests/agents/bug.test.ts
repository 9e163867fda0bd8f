import { join } from 'node:path'
import { BUG, BUG_DOCUMENTS, FIX, NO_REPRODUCTION, REPORT, REPRODUCTION } from '../fixtures/bug'
import { readText, recordOf } from '../fixtures/folders'
import { repoWith } from '../fixtures/git'
import { CART } from '../fixtures/red-check'
import { expect, test } from './fixture'

test('a real CLI takes a bug from its report through red to green', async ({ setUpCli }) => {
  const folder = repoWith({
    ...CART,
    '.specdesk/settings.json': { checks: [{ name: 'test', command: 'node --test' }] },
  })
  const write = (files) =>
    Object.fromEntries(Object.entries(files).map(([path, text]) => [join(folder, path), text]))
  const model = await setUpCli('claude', folder, (prompt) => {
    if (prompt.includes('The request is a bug report')) return { write: write(BUG_DOCUMENTS) }
    if (prompt.includes('Do not fix it')) {
      const draft = prompt.includes('It passes already') ? REPRODUCTION : NO_REPRODUCTION
      // The run may edit any file, but not in this turn.
      return { write: write({ [`${BUG}/reproduction.json`]: JSON.stringify(draft), 'src/early.js': FIX }) }
    }
    return {
      run: [`cat ${join(folder, 'src/cart.js')}`],
      next: { write: write({ 'src/cart.js': FIX }), next: { run: ['specdesk record --task T001'] } },
    }
  })
  await model.specdesk('new', '--bug', REPORT)
  const { status, stderr } = await model.specdesk('run', '1', '--auto', '--grant', 'edit')
  expect(status, stderr).toBe(0)

  expect(model.prompts.at(-1)).toContain('0 !== 5')
  expect(() => readText(folder, 'src/early.js')).toThrow('ENOENT')
  expect(readText(folder, REPRODUCTION.path)).toBe(REPRODUCTION.content)
  expect(recordOf(folder, BUG)).toMatchObject({
    status: 'completed',
    reproduction: { runner: 'specdesk', before: { outcome: 'assertion' }, after: { outcome: 'passed' } },
    verified: [{ what: 'test', runner: 'specdesk', exitCode: 0 }],
  })
})
