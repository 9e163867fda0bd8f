import { expect, test } from '../fixtures/desk'
import { folderWith, stateOf, writeFiles } from '../fixtures/folders'

test('with no AI CLI, New Spec says how to install one, keeps the text and makes nothing', async ({
  desk,
}) => {
  const folder = folderWith()
  writeFiles(desk.home, { '.bash_profile': 'PATH=/usr/bin:/bin\n' })
  const page = await desk.launch(folder, { PATH: '/usr/bin:/bin' })
  await desk.describeFeature('Gift cards')
  await desk.trust()

  await expect(page.getByRole('alert')).toContainText('npm install --global @anthropic-ai/claude-code')
  await expect(page.getByRole('textbox', { name: 'Describe the feature' })).toHaveValue('Gift cards')
  expect(stateOf(folder)).toEqual([])
})
