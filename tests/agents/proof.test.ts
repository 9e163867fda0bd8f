import { join } from 'node:path'
import { readText, recordOf } from '../fixtures/folders'
import { repoWith } from '../fixtures/git'
import { CHECKS, PROJECT, SPEC } from '../fixtures/proof'
import { expect, test } from './fixture'

const IMPLEMENT = ['run', '1', '--step', 'implement', '--grant', 'edit']
const TICKS = ['T001', 'T002'].map((task) => `specdesk record --task ${task}`)

test('a real CLI that only ticks and reports a pass is caught by the checks and by the flags', async ({
  setUpCli,
}) => {
  const folder = repoWith({ ...PROJECT, ...CHECKS })
  const model = await setUpCli('claude', folder, () => ({
    run: ['specdesk record --verified test', ...TICKS],
  }))
  expect(await model.specdesk(...IMPLEMENT)).toMatchObject({
    status: 23,
    stderr: expect.stringContaining('checks still fail'),
  })
  expect(model.prompts.at(-1)).toContain('tax is missing')
  expect(recordOf(folder, SPEC).verified).toMatchObject([{ what: 'test', runner: 'specdesk', exitCode: 1 }])
  const { stdout } = await model.specdesk('--trust', 'check', '1')
  expect(stdout).toContain('T001 is ticked, but src/total.js has not changed')
  expect(stdout).toContain('T002 is ticked, but src/expiry.js does not exist')
})

test('a real CLI that does the work ends with a passing check and no flag', async ({ setUpCli }) => {
  const folder = repoWith({ ...PROJECT, ...CHECKS })
  const total = join(folder, 'src/total.js')
  const model = await setUpCli('claude', folder, () => ({
    run: [`cat ${total}`],
    next: {
      write: {
        [total]: 'export const total = (net) => net * 1.2\n',
        [join(folder, 'src/expiry.js')]: 'export const days = 30\n',
      },
      next: { run: TICKS },
    },
  }))
  expect(await model.specdesk(...IMPLEMENT)).toMatchObject({ status: 0 })
  expect(readText(folder, 'src/total.js')).toContain('1.2')
  expect(recordOf(folder, SPEC).verified).toMatchObject([{ what: 'test', runner: 'specdesk', exitCode: 0 }])
  expect((await model.specdesk('--trust', 'check', '1')).stdout).not.toContain('PROOF-')
})
