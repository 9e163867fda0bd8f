import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test, vi } from 'vitest'
import { folderWith, readText, recordOf, stateOf, writeFiles } from '../../tests/fixtures/folders'
import { commitFiles, gitIn, repoWith } from '../../tests/fixtures/git'
import {
  block,
  feature,
  livingSpec,
  ORDERS,
  REFUNDS,
  REGISTRY,
  requirement,
  SHOP,
} from '../../tests/fixtures/living'
import * as checks from '../operations/checks'
import * as living from '../operations/living'
import { specNamed } from '../workspace/specs'
import { Workspace } from '../workspace/workspace'
import { livingNotes, loadForFeature } from './step-notes'

const open = (folder, trusted = true) => new Workspace(folder, { trusted })
const states = ({ capabilities }) => Object.fromEntries(capabilities.map(({ name, state }) => [name, state]))
const findings = async (workspace) =>
  (await checks.run(workspace, {})).filter(({ code }) => code.startsWith('LIVING'))
const expiry = (rule, scenarios = ['idle cart']) =>
  block('MODIFIED', 'orders', requirement('Carts expire', scenarios, rule))

describe('the registry', () => {
  test('lists capabilities with their tiers and coverage, and orphans, and changes nothing', async () => {
    const folder = folderWith({
      ...SHOP,
      'src/tax/tax.spec.md': '# Tax',
      'demo/living-specs.yml': '',
      'demo/a.spec.md': '',
    })
    const before = stateOf(folder)
    expect((await living.list(open(folder), {})).capabilities).toMatchObject([
      {
        name: 'orders',
        title: 'Orders',
        layout: 'central',
        tiers: [{ id: 'coverage' }],
        coverage: { covered: 1, total: 2 },
      },
      { name: 'refunds', layout: 'colocated', requirements: 1, coverage: null },
    ])
    expect(await living.orphans(open(folder), {})).toMatchObject([
      { name: 'tax', spec: 'src/tax/tax.spec.md' },
    ])
    expect(stateOf(folder)).toEqual(before)
  })

  test('one that does not parse is reported and never written', async () => {
    const workspace = open(folderWith({ 'living-specs.yml': 'enabled: [\n' }))
    expect(await living.list(workspace, {})).toMatchObject({
      state: 'unreadable',
      problems: [expect.stringContaining('YAML')],
    })
    await expect(living.register(workspace, { entries: [] })).rejects.toThrow('not valid YAML')
  })

  test('registering keeps comments, line endings and a BOM', async () => {
    const saved = (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`
    const folder = folderWith({ 'living-specs.yml': saved(REGISTRY) })
    const entries = [{ name: 'tax', match: ['src/tax/**'], spec: 'capabilities/tax/spec.md' }]
    await living.register(open(folder), { entries })
    await living.register(open(folder), { entries })
    expect(readText(folder, 'living-specs.yml')).toBe(
      saved(`${REGISTRY}  - name: tax\n    match: ["src/tax/**"]\n`),
    )
  })

  test('the older place is read, and the first edit brings it out', async () => {
    const old = `# Ours.\nother: 1\nlivingSpecs:\n${REGISTRY.replace(/^(?=.)/gm, '  ')}last: 2\n`
    const { 'living-specs.yml': _registry, ...rest } = SHOP
    const folder = folderWith({ ...rest, '.specify/companion.yml': old })
    expect((await living.list(open(folder), {})).capabilities).toHaveLength(2)
    await living.register(open(folder), { entries: [] })
    expect(readText(folder, '.specify/companion.yml')).toBe('# Ours.\nother: 1\nlast: 2\n')
    expect(readText(folder, 'living-specs.yml')).toBe(REGISTRY)
  })

  test('a move takes the tiers, the comments and the entry along', async () => {
    const folder = folderWith({ ...SHOP, 'capabilities/orders/spec.comments.json': '{}' })
    await living.move(open(folder), { capability: 'orders', to: 'colocated' })
    await living.move(open(folder), { capability: 'refunds', to: 'central' })
    for (const file of ['spec.md', 'coverage.md', 'spec.comments.json'])
      expect(existsSync(join(folder, `src/orders/orders.${file}`))).toBe(true)
    expect((await living.list(open(folder), {})).capabilities).toMatchObject([
      { spec: 'src/orders/orders.spec.md', coverage: { covered: 1 } },
      { spec: 'capabilities/refunds/spec.md', exists: true },
    ])
    for (const comment of REGISTRY.match(/#.*/g))
      expect(readText(folder, 'living-specs.yml')).toContain(comment)
  })

  test('a move that fails halfway is rolled back', async () => {
    const folder = folderWith({ ...SHOP, 'src/orders/orders.coverage.md': 'In the way.' })
    await expect(living.move(open(folder), { capability: 'orders', to: 'colocated' })).rejects.toThrow(
      'Nothing was changed',
    )
    for (const [path, text] of Object.entries(SHOP)) expect(readText(folder, path)).toBe(text)
    expect(existsSync(join(folder, 'src/orders/orders.spec.md'))).toBe(false)
  })
})

describe('going in', () => {
  test('a file gets only its own requirements, the most specific capability first', async () => {
    expect(
      await living.load(open(folderWith(SHOP)), { files: ['./src\\orders\\refunds\\limit.ts'] }),
    ).toMatchObject([{ name: 'refunds' }, { name: 'orders', requirements: [{ name: 'Totals include tax' }] }])
  })

  test('specify records what it loads, and plan reuses it', async () => {
    const folder = folderWith({
      ...SHOP,
      'specs/001-a/.spec-context.json': { request: 'Keep carts longer (src/orders/cart.ts).' },
    })
    const workspace = open(folder)
    await loadForFeature(workspace, specNamed(workspace, '001'))
    expect(recordOf(folder, 'specs/001-a').livingSpecs.loaded).toEqual(['orders'])
    const notes = livingNotes(workspace.files, specNamed(workspace, '001'), 'plan')
    expect(notes).toContain('A cart MUST expire after one hour.')
    expect(notes).not.toContain('never exceeds')
  })
})

describe('coming out', () => {
  test('a refusal holds for one capability only, a second fold writes nothing, and undo puts all back', async () => {
    const spec = feature(
      'A',
      expiry('Two hours.'),
      block('REMOVED', 'refunds', '### A refund never exceeds the payment'),
      block('ADDED', 'gifts', requirement('Wrap')),
    )
    const folder = folderWith({ ...SHOP, 'specs/001-a/spec.md': spec })
    const untouched = stateOf(folder)
    await living.fold(open(folder), { spec: '001', dryRun: true })
    expect(stateOf(folder)).toEqual(untouched)

    expect(states(await living.fold(open(folder), { spec: '001' }))).toEqual({
      orders: 'changed',
      refunds: 'refused',
      gifts: 'refused',
    })
    expect(readText(folder, ORDERS)).toContain('Two hours.')
    expect(readText(folder, REFUNDS)).toBe(SHOP[REFUNDS])
    expect(recordOf(folder, 'specs/001-a').livingSpecs).toMatchObject({
      synced: ['orders'],
      skipped: [{ name: 'refunds' }, { name: 'gifts' }],
    })

    const folded = stateOf(folder)
    expect(states(await living.fold(open(folder), { spec: '001' })).orders).toBe('unchanged')
    expect(stateOf(folder)).toEqual(folded)

    await living.unfold(open(folder), { spec: '001' })
    expect(readText(folder, ORDERS)).toBe(SHOP[ORDERS])
    expect(recordOf(folder, 'specs/001-a').livingSpecs.synced).toEqual([])
  })

  test('folding an old feature again does not bring back what was removed since', async () => {
    const folder = folderWith({
      ...SHOP,
      'specs/001-a/spec.md': feature('A', block('ADDED', 'orders', requirement('Notes'))),
    })
    await living.fold(open(folder), { spec: '001' })
    writeFiles(folder, { [ORDERS]: SHOP[ORDERS] })
    expect(states(await living.fold(open(folder), { spec: '001' }))).toEqual({ orders: 'refused' })
    writeFiles(folder, {
      'specs/001-a/spec.md': feature('A', block('ADDED', 'orders', requirement('Gift notes'))),
    })
    expect(states(await living.fold(open(folder), { spec: '001' }))).toEqual({ orders: 'changed' })
  })

  test('undo never loses a later edit', async () => {
    const folder = folderWith({ ...SHOP, 'specs/001-a/spec.md': feature('A', expiry('Two hours.')) })
    await living.fold(open(folder), { spec: '001' })
    writeFiles(folder, { [ORDERS]: `${readText(folder, ORDERS)}\nMine.\n` })
    await expect(living.unfold(open(folder), { spec: '001' })).rejects.toThrow('edited since')
  })

  test('of two specs on one requirement, check warns first, and the second fold names the lost scenario', async () => {
    const folder = folderWith({
      ...SHOP,
      'specs/001-a/spec.md': feature('A', expiry('Same.', ['idle cart', 'B'])),
      'specs/002-b/spec.md': feature('B', expiry('Same.', ['idle cart', 'C'])),
    })
    expect((await findings(open(folder))).filter(({ code }) => code === 'LIVING-OVERLAP')).toHaveLength(2)
    await living.fold(open(folder), { spec: '001' })
    const afterFirst = readText(folder, ORDERS)
    const { capabilities } = await living.fold(open(folder), { spec: '002' })
    expect(capabilities[0].faults[0].message).toContain('“B”')
    expect(readText(folder, ORDERS)).toBe(afterFirst)
  })

  test('with no git, a fold does not overwrite one made since its delta was written', async () => {
    const folder = folderWith({
      ...SHOP,
      'specs/001-a/spec.md': feature('A', expiry('Two hours.')),
      'specs/002-b/spec.md': feature('B', expiry('A day.')),
    })
    await living.fold(open(folder, false), { spec: '001' })
    expect((await living.fold(open(folder, false), { spec: '002' })).capabilities[0].faults).toMatchObject([
      { code: 'changed-since-delta' },
    ])
    writeFiles(folder, { 'specs/002-b/spec.md': feature('B', expiry('Two hours, or a day.')) })
    expect(states(await living.fold(open(folder, false), { spec: '002' }))).toEqual({ orders: 'changed' })
    expect(states(await living.fold(open(folder, false), { spec: '001' }))).toEqual({ orders: 'refused' })
  })

  test("git shows a teammate's change since the delta, which a person can overrule", async () => {
    const folder = repoWith({ ...SHOP, 'specs/001-a/spec.md': feature('A', expiry('Two hours.')) })
    commitFiles(folder, { [ORDERS]: SHOP[ORDERS].replace('one hour', 'ten minutes') })
    commitFiles(folder, { 'specs/001-a/spec.md': feature('Retitled', expiry('Two hours.')) })
    expect(states(await living.fold(open(folder), { spec: '001' }))).toEqual({ orders: 'refused' })
    expect(states(await living.fold(open(folder), { spec: '001', force: true }))).toEqual({
      orders: 'changed',
    })
  })

  test("a delta that names no capability goes to the one closest to the branch's changes", async () => {
    const folder = repoWith(SHOP)
    writeFiles(folder, {
      'specs/001-a/spec.md': feature('A', block('ADDED', null, requirement('Gift cards'))),
    })
    expect((await living.fold(open(folder), { spec: '001' })).capabilities[0].state).toBe('refused')
    writeFiles(folder, { 'src/orders/refunds/card.ts': '' })
    expect(states(await living.fold(open(folder), { spec: '001' }))).toEqual({ refunds: 'changed' })
  })
})

describe('an OpenSpec change', () => {
  const delta = block('ADDED', null, requirement('Requirement: Labels'))
  const proposal = { 'openspec/changes/labels/proposal.md': '## Why\nReturns need labels.' }

  test('merges into the same nested path, is archived under the local day, and comes back on undo', async () => {
    const target = 'openspec/specs/shop/returns/spec.md'
    const before = livingSpec('Returns', requirement('Requirement: Window'))
    const folder = folderWith({
      ...proposal,
      [target]: before,
      'openspec/changes/labels/specs/shop/returns/spec.md': delta,
    })
    vi.setSystemTime(new Date(2031, 2, 4, 23, 59))
    const { archive } = await living.fold(open(folder), { spec: 'labels' })
    vi.useRealTimers()
    expect(archive).toBe('openspec/changes/archive/2031-03-04-labels')
    expect(readText(folder, target)).toBe(`${before}\n${requirement('Requirement: Labels')}\n`)
    expect((await living.fold(open(folder), { spec: archive })).written).toBe(false)
    expect(await living.unfold(open(folder), { spec: archive })).toEqual({ spec: 'openspec/changes/labels' })
    expect(readText(folder, target)).toBe(before)
  })

  test('with a misplaced delta is not filed, and none of it is merged', async () => {
    const folder = folderWith({
      ...proposal,
      'openspec/changes/labels/specs/returns.md': delta,
      'openspec/changes/labels/specs/post/spec.md': delta,
    })
    const before = stateOf(folder)
    const report = await living.fold(open(folder), { spec: 'labels' })
    expect(report.capabilities.flatMap(({ faults }) => faults)).toMatchObject([
      { message: expect.stringContaining('specs/returns.md is misplaced') },
    ])
    expect(stateOf(folder)).toEqual(before)
  })
})

describe('drift', () => {
  test('tells files that a feature covers from the rest, with their diffs, and only warns', async () => {
    const folder = repoWith(SHOP)
    commitFiles(folder, {
      'src/orders/cart.ts': 'export const minutes = 90\n',
      'src/orders/cart.test.ts': '',
      'specs/001-a/.spec-context.json': { task_summaries: { T001: { files: ['src/orders/cart.ts'] } } },
    })
    writeFiles(folder, { 'src/orders/new.ts': 'fresh\n' })
    const [orders, refunds] = (await living.drift(open(folder), {})).capabilities
    expect(orders.drifted).toEqual([
      { file: 'src/orders/cart.ts', severity: 'tracked', feature: 'specs/001-a' },
      { file: 'src/orders/new.ts', severity: 'unspeced', feature: null },
    ])
    expect(refunds.inSync).toBe(true)
    expect((await living.drift(open(folder), { committed: true })).capabilities[0].drifted).toHaveLength(1)
    const patch = (file) => living.driftPatch(open(folder), { commit: orders.commit, file })
    expect(await patch('src/orders/cart.ts')).toContain('+export const minutes = 90')
    expect(await patch('src/orders/new.ts')).toBe('+fresh')
    expect(await findings(open(folder))).toMatchObject([
      { code: 'LIVING-MISSING-TEST', severity: 'warning' },
      { code: 'LIVING-DRIFT', severity: 'warning' },
    ])
  })

  test('is skipped with its reason, never called in sync, when git cannot tell', async () => {
    const repo = repoWith(SHOP)
    commitFiles(repo, { 'src/orders/cart.ts': '' })
    const shallow = folderWith()
    gitIn(shallow, 'clone', '--depth=1', `file://${repo}`, '.')
    for (const [workspace, reason] of [
      [open(repo, false), 'not trusted'],
      [open(folderWith(SHOP)), 'no git'],
      [open(shallow), 'shallow'],
    ]) {
      const { capabilities, skipped } = await living.drift(workspace, {})
      expect(capabilities).toEqual([])
      expect(skipped[0].reason).toContain(reason)
      expect((await findings(workspace)).map(({ severity }) => severity)).not.toContain('error')
    }
  })
})
