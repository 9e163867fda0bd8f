import { expect, test } from 'vitest'
import { specdesk, specdeskJson } from '../fixtures/cli'
import { folderWith, readText, recordOf } from '../fixtures/folders'
import { commitFiles, repoWith } from '../fixtures/git'
import { block, feature, ORDERS, REFUNDS, requirement, SHOP } from '../fixtures/living'

test('living specs are listed, loaded, measured and moved', () => {
  const folder = repoWith(SHOP)
  commitFiles(folder, { 'src/orders/cart.ts': '' })
  const said = (...args) => specdesk(folder, args).stdout
  expect(said('living', 'list')).toMatch(/orders +2 requirements +1 of 2 covered/)
  expect(said('living', 'load', 'src/orders/cart.ts')).toContain('A cart MUST expire after one hour.')
  expect(said('living', 'coverage', 'orders')).toContain('tests/gone.test.ts (missing)')
  expect(specdeskJson(folder, ['search', 'exceeds'])[0].path).toBe(REFUNDS)
  expect(said('living', 'drift')).toContain('not trusted')
  expect(said('--trust', 'living', 'drift')).toContain('orders: 1 file changed')
  expect(specdesk(folder, ['--trust', 'check'])).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('LIVING-DRIFT'),
  })
  expect(specdeskJson(folder, ['living', 'move', 'orders', '--to', 'colocated']).to).toBe(
    'src/orders/orders.spec.md',
  )
})

test('completing from the command line folds unasked, and a change that cannot be archived stays open', () => {
  const implemented = { status: 'implemented', history: [] }
  const folder = folderWith({
    ...SHOP,
    'specs/001-gifts/spec.md': feature('Gifts', block('ADDED', 'orders', requirement('Gift notes'))),
    'specs/001-gifts/.spec-context.json': implemented,
    'openspec/changes/labels/specs/returns.md': block('ADDED', null, requirement('Requirement: Labels')),
    'openspec/changes/labels/.spec-context.json': implemented,
  })
  expect(specdesk(folder, ['record', '001', '--mark-complete']).stdout).toContain('orders: folded')
  expect(specdesk(folder, ['record', 'labels', '--mark-complete']).stderr).toContain('misplaced')
  expect(recordOf(folder, 'openspec/changes/labels').status).toBe('implemented')
})

test('a fold previews, writes what it can, and exits 1 for what it refuses', () => {
  const spec = feature(
    'Gifts',
    block('ADDED', 'orders', requirement('Gift notes')),
    block('ADDED', 'gifts', requirement('Wrap')),
  )
  const folder = folderWith({ ...SHOP, 'specs/001-gifts/spec.md': spec })
  expect(specdesk(folder, ['living', 'fold', '001', '--dry-run']).stdout).toContain('+ ### Gift notes')
  expect(readText(folder, ORDERS)).toBe(SHOP[ORDERS])
  expect(specdesk(folder, ['living', 'fold', '001'])).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('no capability “gifts”'),
  })
  expect(readText(folder, ORDERS)).toContain('### Gift notes')
})
