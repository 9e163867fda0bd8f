import { cpSync } from 'node:fs'
import { join } from 'node:path'
import { specdesk } from '../fixtures/cli'
import { APP, expect } from '../fixtures/desk'
import { folderWith, writeFiles } from '../fixtures/folders'
import { commitFiles, gitIn } from '../fixtures/git'
import { scriptAsProvider } from '../fixtures/stand-in-agent'

/** Opens the sample as a trusted repository, after `prepare` has made its history. */
export async function openToolshed(desk, { provider = scriptAsProvider('true'), prepare } = {}) {
  const folder = join(folderWith(), 'toolshed')
  cpSync(join(APP, 'resources/sample'), folder, { recursive: true })
  gitIn(folder, 'init', '--initial-branch=main')
  gitIn(folder, 'config', 'user.name', 'Reviewer')
  gitIn(folder, 'config', 'user.email', 'reviewer@example.test')
  writeFiles(folder, { 'package.json': { name: 'toolshed', type: 'module' } })
  prepare?.(folder)
  commitFiles(folder, {})
  const customProviders = provider.customProviders.map((own) => ({ ...own, name: 'My agent' }))
  writeFiles(desk.data, { 'settings.json': { ...provider, customProviders } })
  specdesk(folder, ['trust'], { SPECDESK_HOME: desk.data })
  await desk.launch(folder)
  await expect(desk.tree).toBeVisible()
  return folder
}

export async function takePicture({ page }, name) {
  await page.mouse.move(0, 0)
  await page.evaluate(() => document.fonts.ready)
  await expect(page.locator('body')).not.toContainText('specdesk-test-', { useInnerText: true })
  await page.screenshot({ path: join(APP, `docs/images/${name}.png`), animations: 'disabled' })
}

const waitingTest = (name, scenario, title, lines) => ({
  path: `src/waiting/${name}.test.js`,
  argv: ['node', '--test', `src/waiting/${name}.test.js`],
  content: `import assert from 'node:assert/strict'
import { test } from 'node:test'
import { join } from './list.js'

test('${title}', () => {
  ${lines.join('\n  ')}
})
`,
  scenarios: [scenario],
  requirements: ['FR-001'],
})

/** An author's answer for the waiting list's story, by what it takes the second member to see. */
export const waitingReply = (place) => ({
  tests: [
    waitingTest('join', 'US1-1', 'the second member is second in line', [
      "join('tile cutter', 'member-1')",
      "assert.equal(join('tile cutter', 'member-2').place, 2)",
    ]),
    waitingTest('again', 'US1-2', 'asking again keeps the place', [
      "join('tile cutter', 'member-1')",
      "assert.equal(join('tile cutter', 'member-1').place, 1)",
    ]),
  ],
  expectations: [{ scenario: 'US1-1', given: 'one member waiting already', expect: place }],
})
