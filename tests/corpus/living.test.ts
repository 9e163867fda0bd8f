import { execFile } from 'node:child_process'
import { cpSync, existsSync, readdirSync, readFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { describe, expect, test } from 'vitest'
import * as documents from '../../src-main/operations/documents'
import * as living from '../../src-main/operations/living'
import { Workspace } from '../../src-main/workspace/workspace'
import { CORPUS, NO_CORPUS } from '../fixtures/corpus'
import { folderWith } from '../fixtures/folders'
import { block, livingSpec, requirement } from '../fixtures/living'

const OPENSPEC = resolve(import.meta.dirname, '../../node_modules/@fission-ai/openspec/bin/openspec.js')

/** OpenSpec's own CLI, with a throwaway home and its telemetry off. */
function archiveWithOpenSpec(cwd, change) {
  const env = {
    PATH: process.env.PATH,
    HOME: folderWith(),
    OPENSPEC_TELEMETRY: '0',
    DO_NOT_TRACK: '1',
    CI: 'true',
  }
  return new Promise((done) =>
    execFile('node', [OPENSPEC, 'archive', change, '--yes'], { cwd, env }, (_error, stdout, stderr) =>
      done(stdout + stderr),
    ),
  )
}

/** Read with no parser of ours: each spec's lines from its requirements on, without the blank ones. */
function outcomeIn(folder, change) {
  const specs = join(folder, 'openspec/specs')
  const files = readdirSync(specs, { recursive: true, encoding: 'utf8' }).filter((file) =>
    file.endsWith('spec.md'),
  )
  const linesIn = (file) =>
    readFileSync(join(specs, file), 'utf8')
      .replace(/^[^]*?^## Requirements/m, '')
      .split('\n')
      .map((line) => line.trimEnd())
      .filter(Boolean)
  return {
    archived: !existsSync(join(folder, 'openspec/changes', change)),
    specs: Object.fromEntries(files.map((file) => [file, linesIn(file)])),
  }
}

async function expectAgreement(make, change) {
  const [ours, theirs] = [make(), make()]
  const [said, report] = await Promise.all([
    archiveWithOpenSpec(theirs, change),
    living.fold(new Workspace(ours), { spec: `openspec/changes/${change}` }),
  ])
  const outcome = outcomeIn(ours, change)
  expect(outcome, `${said}\n${JSON.stringify(report.capabilities.flatMap(({ faults }) => faults))}`).toEqual(
    outcomeIn(theirs, change),
  )
  return outcome.archived
}

describe("OpenSpec's CLI agrees", () => {
  const stated = (name, scenarios?, rule?) => requirement(`Requirement: ${name}`, scenarios, rule)
  const rename = block('RENAMED', null, '- FROM: `### Requirement: One`\n- TO: `### Requirement: Uno`')
  const removeAll = block('REMOVED', null, '### Requirement: One', '- `### Requirement: Two`')
  test.each([
    ['a rename, then a change', true, rename + block('MODIFIED', null, stated('Uno', ['a', 'b']))],
    ['a dropped scenario', false, block('MODIFIED', null, stated('One', ['b']))],
    ['a change under the old name', false, rename + block('MODIFIED', null, stated('One', ['a']))],
    ['a removal in another case', false, block('REMOVED', null, '### Requirement: one')],
    ['Japanese with no MUST', true, block('ADDED', null, stated('在庫', ['a'], '在庫を確保する。'))],
    ['the last requirement', false, removeAll],
    ['a retirement', true, removeAll, 'retire_capabilities: true\n'],
  ])('on %s', async (_title, archives, delta, settings = '') => {
    const make = () =>
      folderWith({
        'openspec/specs/cart/spec.md': livingSpec('cart Specification', stated('One', ['a']), stated('Two')),
        'openspec/changes/edit/proposal.md': '## Why\nBecause.\n\n## What Changes\n- The cart\n',
        'openspec/changes/edit/.openspec.yaml': `schema: spec-driven\n${settings}`,
        'openspec/changes/edit/specs/cart/spec.md': delta,
      })
    expect(await expectAgreement(make, 'edit')).toBe(archives)
  })

  if (!CORPUS) return void test.skip(NO_CORPUS)
  const source = join(CORPUS, 'openspec/openspec')
  const within = (folder) =>
    readdirSync(join(source, folder))
      .filter((name) => name !== 'archive' && !name.includes('.'))
      .map((name) => `${folder}/${name}`)
  // An archived change is put back among the open ones, where most no longer fit today's specs.
  test.each([...within('changes'), ...within('changes/archive')])('on %s', async (path) => {
    const change = path.split('/').at(-1)
    const make = () => {
      const folder = folderWith()
      cpSync(join(source, 'specs'), join(folder, 'openspec/specs'), { recursive: true })
      cpSync(join(source, path), join(folder, 'openspec/changes', change), { recursive: true })
      return folder
    }
    await expectAgreement(make, change)
  })
})

test.skipIf(!CORPUS).each([
  ['companion', 14],
  ['openspec', 35],
])('the living specs of %s list and open', async (name, count) => {
  const workspace = new Workspace(join(CORPUS, name))
  const { capabilities } = await living.list(workspace, {})
  expect(capabilities).toHaveLength(count)
  for (const { spec, requirements } of capabilities) {
    expect(requirements, spec).toBeGreaterThan(0)
    expect((await documents.read(workspace, { path: spec })).headings.length).toBeGreaterThan(requirements)
  }
})
