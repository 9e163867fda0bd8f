import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { block, livingSpec, requirement } from '../../tests/fixtures/living'
import { readCompanionDeltas, readOpenSpecDelta } from './delta'
import { foldDelta } from './fold'
import { readLivingSpec } from './living-spec'

const fold = (text, delta, dialect = 'companion', retire = false) =>
  foldDelta(
    text,
    dialect === 'companion' ? readCompanionDeltas(delta)[0] : readOpenSpecDelta(delta, 'cart'),
    { name: 'cart', dialect, retire },
  )
const codes = ({ faults }) => faults.map(({ code }) => code)
const namesIn = (text) => readLivingSpec(text, 'companion').requirements.map(({ name }) => name)
const CART = livingSpec('Cart', requirement('One', ['a']), requirement('Two'))

describe.each(['companion', 'openspec'])('any fold by the rules of %s', (dialect) => {
  const label = dialect === 'openspec' ? 'Requirement: ' : ''
  const prose = fc.constantFrom(
    'Plain.',
    'Trailing  \n\n\n\ngaps.',
    '```\n### Not one\n```',
    '価格は $& と $1。',
    '> ### Quoted',
  )
  const cases = fc.record({
    old: fc.array(
      fc.record({
        prose,
        fate: fc.constantFrom('keep', 'modify', 'remove', 'rename', 'both'),
        gap: fc.constantFrom('\n', '\n\n', '\n \n\n'),
      }),
      { maxLength: 6 },
    ),
    added: fc.array(prose, { minLength: 1, maxLength: 2 }),
    ending: fc.constantFrom('\n', '\r\n'),
    bom: fc.constantFrom('', '\uFEFF'),
    tail: fc.constantFrom('', '\n', '\n\n## Uncovered\n- old.bin\n'),
  })

  test('is idempotent, and loses nothing that it was not told to remove', () => {
    fc.assert(
      fc.property(cases, ({ old, added, ending, bom, tail }) => {
        const saved = (text) => text.replaceAll('\n', ending)
        const stated = (name, rule, scenarios = ['a']) =>
          requirement(label + name, scenarios, `Rule.\n\n${rule}`)
        const head = bom + saved('# Cart\n\n## Purpose\n\nWhy.\n\n## Requirements')
        const text =
          head + saved(old.map((one, at) => one.gap + stated(`Old ${at}`, one.prose)).join('') + tail)
        const isRenamed = (fate) => fate === 'rename' || fate === 'both'
        const expected = old.map(({ fate, prose }, at) => {
          const name = `${isRenamed(fate) ? 'New' : 'Old'} ${at}`
          return fate === 'modify' || fate === 'both'
            ? stated(name, 'Reworded.', ['a', 'b'])
            : stated(name, prose)
        })
        const rename = (at) =>
          label
            ? `- FROM: \`### ${label}Old ${at}\`\n- TO: \`### ${label}New ${at}\``
            : `### Old ${at} -> New ${at}`
        const fresh = added.map((rule, at) => stated(`Added ${at}`, rule))
        const delta = [
          block('ADDED', null, ...fresh),
          ...old.flatMap(({ fate }, at) => [
            isRenamed(fate) ? block('RENAMED', null, rename(at)) : '',
            fate === 'modify' || fate === 'both' ? block('MODIFIED', null, expected[at]) : '',
            fate === 'remove' ? block('REMOVED', null, `### ${label}Old ${at}`) : '',
          ]),
        ].join('')

        const once = fold(text, saved(delta), dialect)
        const kept = old.map(({ fate, gap }, at) => (fate === 'remove' ? '' : gap + expected[at]))
        expect(once.faults).toEqual([])
        expect(once.text).toBe(head + saved(kept.join('') + fresh.map((one) => `\n\n${one}`).join('') + tail))
        expect(fold(once.text, delta, dialect)).toMatchObject({ text: once.text, faults: [] })
      }),
      { seed: 8, numRuns: 150 },
    )
  })

  test('of a careless delta changes nothing the second time, and no requirement that it does not name', () => {
    const name = fc.constantFrom('A', 'B', 'C', 'D', 'a')
    const operation = fc.tuple(fc.constantFrom('ADDED', 'MODIFIED', 'REMOVED', 'RENAMED'), name, name)
    const text = livingSpec('Cart', ...['A', 'B', 'Z'].map((one) => requirement(label + one)))
    fc.assert(
      fc.property(fc.array(operation, { minLength: 1, maxLength: 4 }), (operations) => {
        const delta = operations
          .map(([verb, one, other]) => {
            if (verb !== 'RENAMED')
              return block(verb, null, requirement(label + one, ['usual case'], `As ${other}.`))
            return block(
              verb,
              null,
              label ? `- FROM: ### ${label}${one}\n- TO: ### ${label}${other}` : `### ${one} -> ${other}`,
            )
          })
          .join('')
        const once = fold(text, delta, dialect)
        if (once.faults.length > 0) expect(once.text).toBe(text)
        expect(fold(once.text, delta, dialect).text).toBe(once.text)
        for (const one of ['A', 'B', 'Z'].filter(
          (one) =>
            !operations.some(([verb, named, to]) => named === one || (verb === 'RENAMED' && to === one)),
        ))
          expect(once.text).toContain(requirement(label + one))
      }),
      { seed: 8, numRuns: 600 },
    )
  })
})

test.each([
  ['dropped-scenario', block('MODIFIED', null, requirement('One', ['b']))],
  ['already-exists', block('ADDED', null, requirement('One', ['b']))],
  ['heading-near-existing', block('REMOVED', null, '### one')],
  ['delta-heading-not-found', block('RENAMED', null, '### Three -> Four')],
  ['duplicate-requirement', block('RENAMED', null, '### One -> Two')],
  ['duplicate-requirement', block('RENAMED', null, '### One -> Two', '### Two -> One')],
  ['last-requirement', block('REMOVED', null, '### One', '### Two')],
  ['scenario-missing-half', block('ADDED', null, '### Three\n#### Scenario: half\n- **WHEN** alone')],
  ['malformed-delta', block('ADDED', null, '- A bullet is no requirement')],
  ['malformed-delta', block('RENAMED', null, '### One')],
  ['malformed-delta', block('ADDED', null, requirement('Three'), '```')],
  [
    'malformed-delta',
    block('ADDED', 'cart', requirement('Three'), '<!-- capability: tax -->', requirement('Four')),
  ],
])('refuses with %s', (code, delta) => {
  const result = fold(CART, delta)
  expect(codes(result)).toContain(code)
  expect(result.text).toBe(CART)
})

test('an example in a code fence is no delta', () => {
  expect(readCompanionDeltas(`\`\`\`\n${block('REMOVED', 'cart', '### One')}\`\`\`\n`)).toEqual([])
})

test('a chain of renames goes to its last name', () => {
  expect(namesIn(fold(CART, block('RENAMED', null, '### One -> Uno', '### Uno → Eins')).text)).toEqual([
    'Eins',
    'Two',
  ])
})

test('removing and adding one name replaces it, scenarios and all', () => {
  const delta = block('REMOVED', null, '### One') + block('ADDED', null, requirement('One', ['b']))
  expect(fold(CART, delta).text).toBe(livingSpec('Cart', requirement('One', ['b']), requirement('Two')))
})

test('a new wording keeps the files that a requirement touches, and is no longer only adopted', () => {
  const text = livingSpec('Cart', '### One\n<!-- touches: a.ts -->\n<!-- adopted: a.ts:1 -->\nOld.')
  const delta = block('MODIFIED', null, '### One\n<!-- touches: b.ts -->\nNew.')
  const once = fold(text, delta).text
  expect(once).toBe(livingSpec('Cart', '### One\n<!-- touches: b.ts, a.ts -->\nNew.'))
  expect(fold(once, delta).text).toBe(once)
})

test('a requirement that Companion appended below Uncovered is not added again', () => {
  const text = `${CART}\n## Uncovered\n\n${requirement('Three')}\n`
  expect(fold(text, block('ADDED', null, requirement('Three')))).toMatchObject({ text, faults: [] })
})

test('a missing spec is made', () => {
  expect(fold(null, block('ADDED', null, requirement('One'))).text).toBe(
    `# Cart — Living Spec\n\n## Requirements\n\n${requirement('One')}\n`,
  )
})

describe('other languages', () => {
  test.each([
    ['companion', ''],
    ['openspec', 'Requirement: '],
  ])('Japanese with no MUST is accepted (%s)', (dialect, label) => {
    const added = `### ${label}在庫を確保する\n注文の確定時に在庫を確保する。\n\n#### シナリオ: 在庫あり\n- **もし** 在庫がある\n- **ならば** 確保される`
    expect(fold(null, block('ADDED', null, added), dialect)).toMatchObject({
      faults: [],
      text: expect.stringContaining(added),
    })
  })

  const SPANISH = '# Carrito\n\n## Requisitos\n\n### Requisito: Caducidad\nCaduca.\n\n## Notas\nNinguna.\n'
  const ADDED =
    '### Requisito: Envío\nEs gratis.\n#### Escenario: pedido\n- **CUANDO** pide\n- **ENTONCES** llega'

  test('Spanish requirement headings are listed and merged', () => {
    expect(fold(SPANISH, block('ADDED', null, ADDED)).text).toBe(
      SPANISH.replace('Caduca.', `Caduca.\n\n${ADDED}`),
    )
    expect(readLivingSpec(SPANISH, 'openspec').requirements).toHaveLength(1)
  })

  test.each([
    ['companion', `## Requisitos AÑADIDOS\n<!-- capability: cart -->\n\n${ADDED}`, /Requisitos AÑADIDOS/],
    ['openspec', block('ADDED', null, ADDED), /Requisito: Envío.*Requisito: Caducidad/],
  ])('headings that %s cannot merge are named, and nothing is written', (dialect, delta, named) => {
    const { text, faults } = fold(SPANISH, delta, dialect)
    expect(text).toBe(SPANISH)
    expect(faults.map(({ message }) => message).join(' ')).toMatch(named)
  })
})
