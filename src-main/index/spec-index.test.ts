import { once } from 'node:events'
import { expect, test } from 'vitest'
import { folderWith, writeFiles } from '@tests/fixtures/folders'
import { SHOP } from '@tests/fixtures/specs'
import { Workspace } from '../workspace/workspace'
import { indexOf } from './spec-index'

test('an index thread that dies is replaced, and catches up with the files', async () => {
  const workspace = new Workspace(folderWith(SHOP))
  const started = once(process, 'worker')
  const index = indexOf(workspace)
  const heard = []
  workspace.events.on('specs.changed', ({ changed }) => heard.push(...changed))
  const titles = () => heard.map(({ title }) => title)
  await index.follow()
  await expect.poll(titles).toContain('Shopping cart')

  const [worker] = await started
  await worker.terminate()
  writeFiles(workspace.root, { 'specs/004-maps/spec.md': '# Maps\n' })
  await expect.poll(titles).toContain('Maps')
  await workspace.dispose()
})
