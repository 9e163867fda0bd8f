import { symlinkSync } from 'node:fs'
import { delimiter, dirname, join } from 'node:path'
import { expect, test } from '@playwright/test'
import electron from 'electron'
import which from 'which'
import { OUTCOMES } from '../../src-core/red-check/outcome'
import { redCheck, runTests } from '../../src-main/red-check/red-check'
import { sandboxProblem } from '../../src-main/red-check/sandbox'
import { folderWith, removeFolders } from '../fixtures/folders'
import { projectWith } from '../fixtures/red-check'
import { RUNNER_CASES } from '../fixtures/runner-cases'
import { programsWith } from '../fixtures/stand-in-agent'

const { PATH } = process.env
const electronAsNode = () => programsWith({ node: `ELECTRON_RUN_AS_NODE=1 exec '${electron}' "$@"` })

test.beforeEach(() => void (process.env.SPECDESK_HOME = folderWith()))
test.afterEach(() => {
  process.env.PATH = PATH
  delete process.env.SPECDESK_HOME
  removeFolders()
})

for (const [runner, { program, packages, needsNode22, files, path, argv, cases }] of Object.entries(
  RUNNER_CASES,
)) {
  test(`the real ${runner} is red only for an assertion or a missing name`, async () => {
    const problem = which.sync(program, { nothrow: true })
      ? await sandboxProblem()
      : `${program} is not installed.`
    if (problem) console.log(`${runner} is skipped. ${problem}`)
    test.skip(problem !== null, problem)

    const { root, workspace, folder } = projectWith(files)
    if (packages) symlinkSync(packages, join(root, 'node_modules'))
    if (needsNode22) process.env.PATH = [electronAsNode(), dirname(electron), PATH].join(delimiter)
    const names = Object.keys(cases)
    const tests = names.map((name, index) => ({
      path: path(name),
      content: cases[name],
      argv: (argv[index] ?? argv.at(-1))(path(name), name),
    }))
    // One whole check shows how the runner takes a file that is absent. For the rest, one run each will do.
    const results = [
      ...(await redCheck(workspace, folder, tests.slice(0, 1))),
      ...(await runTests(workspace, folder, tests.slice(1))),
    ]
    for (const [index, { outcome, discarded, output }] of results.entries())
      expect
        .soft(discarded ?? outcome, `${names[index]}\n${output}`)
        .toBe(OUTCOMES.find((one) => names[index].startsWith(one)))
  })
}
