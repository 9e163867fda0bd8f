import { symlinkSync } from 'node:fs'
import { createServer } from 'node:http'
import { once } from 'node:events'
import { join } from 'node:path'
import { expect, test } from '../fixtures/desk'
import { folderWith } from '../fixtures/folders'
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
