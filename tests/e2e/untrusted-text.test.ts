import { symlinkSync } from 'node:fs'
import { createServer } from 'node:http'
import { once } from 'node:events'
import { join } from 'node:path'
import { expect, test } from '../fixtures/desk'
import { specdesk } from '../fixtures/cli'
import { folderWith } from '../fixtures/folders'
import { repoWith } from '../fixtures/git'
import { DEEP_JSON } from '../fixtures/hostile'
import { SHOP } from '../fixtures/specs'

const PICTURE = '<svg xmlns="http://www.w3.org/2000/svg" width="40" height="40"/>'

test('a spec runs no script, loads nothing remote and reads nothing outside its folder', async ({ desk }) => {
  const requests = []
  const server = createServer((request, response) => response.end(String(requests.push(request.url)))).listen(
    0,
    '127.0.0.1',
  )
  await once(server, 'listening')
  const remote = `http://127.0.0.1:${server.address().port}`
  const folder = folderWith({
    'specs/001-odd/inside.svg': PICTURE,
    'specs/001-odd/spec.md': [
      '# Odd',
      '<script>window.ran = true</script>',
      '<img src="x" onerror="window.ran = true">',
      `![remote](${remote}/a.png) ![linked](linked.svg) ![inside](inside.svg)`,
      `\`\`\`mermaid\nflowchart LR\n  A["<img src='${remote}/b.png' onerror='window.ran = true'>Drawn"]\n\`\`\``,
    ].join('\n\n'),
  })
  symlinkSync(
    join(folderWith({ 'outside.svg': PICTURE }), 'outside.svg'),
    join(folder, 'specs/001-odd/linked.svg'),
  )

  const page = await desk.launch(folder)
  await desk.openSpec(/Odd/)
  await expect(desk.article).toContainText('<script>window.ran = true</script>')
  await expect(desk.article.locator('.diagram svg')).toContainText('Drawn')
  await expect(desk.article.getByAltText('inside')).toHaveJSProperty('naturalWidth', 40)
  await expect(desk.article.getByAltText('linked')).toHaveJSProperty('complete', true)
  await expect(desk.article.getByAltText('linked')).toHaveJSProperty('naturalWidth', 0)
  expect(await page.evaluate(() => [window.ran, typeof require, typeof process])).toEqual([
    undefined,
    'undefined',
    'undefined',
  ])
  expect(requests).toEqual([])
  server.close()
})

test('the bridge takes only listed operations with valid input, and runs nothing before trust', async ({
  desk,
}) => {
  const page = await desk.launch(folderWith(SHOP))
  await expect(desk.tree).toBeVisible()
  const refusalOf = async (...call) =>
    (await page.evaluate((args) => window.specdesk.call(...args), call)).code

  expect(await refusalOf('specs', 'constructor', {})).toBe('bad-input')
  expect(await refusalOf('comments', 'add', { spec: '1', line: 'one' })).toBe('bad-input')
  expect(await refusalOf('desktop', 'openLink', { url: 'file:///notes.txt' })).toBe('bad-input')
  expect(await refusalOf('documents', 'read', { path: '../notes.md' })).toBe('outside-folder')
  expect(await refusalOf('pipelines', 'start', { spec: '1', mode: 'step', step: 'plan' })).toBe('untrusted')
})

test('script in names, comments, records, links and diagrams stays text, before and after trust', async ({
  desk,
}) => {
  const tag = '<img src=x onerror=window.ran=1 id=planted>'
  const spec = `specs/001-${tag}`
  const folder = repoWith({
    [`${spec}/spec.md`]: [
      `# Odd ${tag}`,
      `- **FR-001**: It MUST show ${tag}. [NEEDS CLARIFICATION: ${tag}]`,
      '[scripted](javascript:window.ran=1) [leaving](../../../outside.md)',
      `\`\`\`js" id="planted\n${tag}\n\`\`\``,
      '```mermaid\n%%{init: {"securityLevel": "loose"}}%%\nflowchart LR\n  A[Drawn]\n  click A "javascript:window.ran=1"\n```',
    ].join('\n\n'),
    [`${spec}/plan.md`]: '# Plan\n\nBuild it.\n',
    [`${spec}/tasks.md`]: `- [x] T001 Show ${tag}\n`,
    [`${spec}/${tag}.md`]: `${'> '.repeat(5000)}Deep\n`,
    [`${spec}/.spec-context.json`]: {
      status: 'implemented',
      currentStep: 'implement',
      specName: `Odd ${tag}`,
      intent: tag,
      branch: tag,
    },
    '.specdesk/settings.json': { checks: [{ name: tag, command: `echo '${tag}'` }] },
    '.vscode/settings.json': DEEP_JSON,
  })
  specdesk(folder, ['comment', 'add', '001', '--file', 'spec.md', '--line', '1', tag], desk.env)
  const page = await desk.launch(folder)
  const isInert = async () =>
    expect(await page.evaluate(() => [window.ran, document.getElementById('planted')])).toEqual([
      undefined,
      null,
    ])
  await page.getByRole('alert').filter({ hasText: '64 levels' }).getByRole('button').click()

  await desk.openSpec(/Odd <img/)
  await desk.openDocument(/^Spec/)
  await expect(desk.article.getByRole('note')).toContainText(tag)
  await expect(desk.article.locator('.diagram svg')).toContainText('Drawn')
  expect(await desk.article.innerHTML()).not.toMatch(/href="javascript:/)
  await desk.article.getByText('leaving').click()
  await page.getByRole('alert').filter({ hasText: 'outside the open folder' }).getByRole('button').click()
  await isInert()

  await desk.openDocument(/img src/i)
  await expect(page.getByRole('main')).toContainText(/nest/)
  await desk.openDocument(/^History/)
  await page.getByRole('button', { name: 'Trust and Show History' }).click()
  await expect(page.getByRole('dialog')).toContainText(tag)
  await desk.trust()
  await desk.openDocument(/^Checks/)
  await page.getByRole('button', { name: 'Run Checks' }).first().click()
  await expect(page.getByRole('main')).toContainText(/passed/i)
  await isInert()
})

test('a diagram past its limits is not drawn, whatever it asks for', async ({ desk }) => {
  const diagram = (body) =>
    `\`\`\`mermaid\n%%{init: {"maxEdges": 9999, "maxTextSize": 999999}}%%\nflowchart LR\n${body}\`\`\`\n\n`
  const edges = Array.from({ length: 1002 }, (_, at) => `a-->b${at}\n`).join('')
  await desk.launch(
    folderWith({
      'specs/001-big/spec.md': `# Big\n\n${diagram(`a[${'b'.repeat(50_001)}]\n`)}${diagram(edges)}`,
    }),
  )
  await desk.openSpec(/Big/)
  await expect(desk.article).toContainText('limit of 50000')
  await expect(desk.article).toContainText('the limit is 1000')
})
