import { expect, test } from 'vitest'
import { folderWith } from '@tests/fixtures/folders'
import { WorkspaceFiles } from '../workspace/files'
import { workflowsIn } from './catalogue'

test('a bad definition is named, and the rest still load', () => {
  const files = new WorkspaceFiles(
    folderWith({
      '.specdesk/workflows/good.yml':
        '\uFEFFname: good\r\nnodes:\r\n  - { name: draft, kind: author, file: draft.md }\r\n',
      '.specdesk/workflows/bad.yml':
        'name: bad\nnodes:\n  - { name: draft, kind: author, file: ../draft.md }\n',
    }),
  )
  const { workflows, problems } = workflowsIn(files)
  expect(workflows.map(({ definition }) => definition.name)).toEqual([
    'companion',
    'kiro',
    'lean',
    'openspec',
    'speckit',
    'good',
  ])
  expect(problems).toEqual([expect.stringMatching(/bad\.yml.*nodes\.0\.file/)])
})
