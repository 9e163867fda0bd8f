import { expect, test } from 'vitest'
import { folderWith } from '../../tests/fixtures/folders'
import { Workspace } from '../workspace/workspace'
import { checksOf } from './project-checks'

test('the checks grant takes in the checks setting of a trusted folder, where a command can widen no rule', () => {
  const commands = ['npm test', 'node --test test/', 'make a && make b', 'x:*),Bash(*']
  const folder = folderWith({
    'package.json': { scripts: { test: 'vitest' } },
    '.specdesk/settings.json': { checks: commands.map((command, index) => ({ name: `c${index}`, command })) },
  })
  const usual = ['npm test', 'npm run test']
  expect(checksOf(new Workspace(folder, { trusted: true }), '')).toEqual([...usual, 'node --test test/'])
  expect(checksOf(new Workspace(folder), '')).toEqual(usual)
})
