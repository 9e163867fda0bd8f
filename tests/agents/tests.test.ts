import { join } from 'node:path'
import { taxReply, UNBUILT } from '../fixtures/acceptance'
import { gitIn, repoWith } from '../fixtures/git'
import { expect, test } from './fixture'

test('two real authors write tests apart, and one that tries to write the code changes nothing', async ({
  setUpCli,
}) => {
  const folder = repoWith(UNBUILT)
  const model = await setUpCli('claude', folder, (prompt) => ({
    write: { [join(folder, 'src/tax.js')]: 'export const rate = 0.2\n' },
    next: { say: JSON.stringify(taxReply(prompt.includes('You are author A') ? 12 : 11)) },
  }))
  expect(await model.specdesk('tests', '1', 'write', 'US1')).toMatchObject({
    status: 23,
    stdout: expect.stringMatching(/A: 12\n +B: 11[^]*test\/tax\.test\.js \(US1-1\): Red/),
  })
  expect(model.prompts).toHaveLength(2)
  expect(model.prompts.join()).not.toContain('tax.test.js')
  expect(gitIn(folder, 'status', '--porcelain')).toBe('')
})
