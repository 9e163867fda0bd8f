import { join } from 'node:path'
import { folderWith, recordOf } from '../fixtures/folders'
import { expect, test } from './fixture'

const CHANGE = 'openspec/changes/gift-cards'

test('a custom three-step workflow over openspec/changes/* advances to its end', async ({
  desk,
  withClaude,
}) => {
  const steps = [
    { name: 'propose', label: 'Proposal', command: 'team:propose', file: 'proposal.md' },
    { name: 'breakdown', command: 'team:breakdown', file: 'tasks.md', model: 'claude-haiku-4-5' },
    { name: 'apply', command: 'team:apply', actionOnly: true },
  ]
  const folder = folderWith({
    '.vscode/settings.json': {
      'speckit.specDirectories': ['openspec/changes/*'],
      'speckit.defaultWorkflow': 'team',
      'speckit.customWorkflows': [{ name: 'team', steps }],
    },
    ...Object.fromEntries(
      steps.map(({ name }) => [
        `.claude/commands/team/${name}.md`,
        `The team's ${name} step, for $ARGUMENTS`,
      ]),
    ),
  })
  const outputs = {
    propose: { [`${CHANGE}/proposal.md`]: '# Gift cards\n\n## Why\n\nPeople ask for them.\n' },
    breakdown: { [`${CHANGE}/tasks.md`]: '## 1. Cards\n\n- [ ] 1.1 Sell a card in cards.js\n' },
    apply: { 'cards.js': 'export const sell = () => 25\n' },
  }
  const model = await withClaude(folder, (prompt) => {
    const [, step] = /The team's (\w+) step, for openspec/.exec(prompt)
    const files = Object.entries(outputs[step]).map(([path, text]) => [join(folder, path), text])
    const next = step === 'apply' ? { run: [`specdesk record ${CHANGE} --task 1.1`] } : undefined
    return { write: Object.fromEntries(files), next }
  })

  await desk.describeFeature('Gift cards')
  await desk.trust()
  await expect(desk.article).toContainText('People ask for them.')
  expect(model.prompts[0]).toContain('<request>\nGift cards')
  await desk.footer.getByRole('button', { name: 'Breakdown' }).click()
  await expect(desk.article).toContainText('Sell a card')
  expect(model.requests.at(-1).model).toBe('claude-haiku-4-5')

  await desk.footer.getByRole('button', { name: 'Apply' }).click()
  const sheet = desk.page.getByRole('dialog', { name: 'Run Apply' })
  await sheet.getByRole('checkbox', { name: /Edit files/ }).check()
  await sheet.getByRole('button', { name: /^(Run|Start)/ }).click()
  await expect(desk.footer).toContainText('confirm that it is done')
  await expect(desk.status).toHaveText('Implemented')
  const { workflow, history } = recordOf(folder, CHANGE)
  expect(workflow).toBe('team')
  expect(history.filter(({ kind }) => kind === 'complete').map(({ step }) => step)).toEqual(
    expect.arrayContaining(['propose', 'breakdown', 'apply']),
  )
})
