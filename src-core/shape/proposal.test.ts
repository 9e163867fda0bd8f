import { expect, test } from 'vitest'
import { settle } from './choices'
import { proposalFrom } from './proposal'

const shaped = (original, reply) =>
  proposalFrom(original, `Here it is:\n\`\`\`json\n${JSON.stringify(reply)}\n\`\`\``)

const OFFER = shaped('Send the offer quickly, at most three times. Staff can cancel a hold.', {
  text: 'The offer MUST be sent by e-mail within 5 minutes, at most 3 times, marked "Urgent".',
  assumptions: [
    { words: 'by e-mail', from: 'Send', question: 'By [which] channel?' },
    { words: 'never written', from: '', question: '' },
  ],
})

test('our own comparison finds what the provider did not declare, and what it dropped', () => {
  expect(OFFER.introduced.map(({ words, from }) => [words, from])).toEqual([
    ['by e-mail', 'Send'],
    ['"Urgent"', null],
    ['5 minutes', null],
  ])
  expect(OFFER.lost.map(({ sentence }) => sentence)).toContain('Staff can cancel a hold.')
})

test('there are no words to use until everything is decided', () => {
  const drop = Object.fromEntries(OFFER.lost.map(({ id }) => [id, 'drop']))
  expect(() => settle(OFFER, { ...drop, V1: 'keep', V2: 'drop' })).toThrow('Still to decide: V2, V3')
  expect(
    settle(OFFER, { ...drop, V1: 'ask', V2: 'remove', V3: 'keep', [OFFER.lost.at(-1).id]: 'add-back' }),
  ).toBe(
    'The offer MUST be sent [NEEDS CLARIFICATION: By which channel?] within 5 minutes, at most 3 times, marked. Staff can cancel a hold.',
  )
})

test('a changed number or unit is caught, and ids and list numbers are no values', () => {
  const { introduced, lost } = shaped('Hold a tool 24 hours. Remind after 2 days.', {
    text: '1. FR-001 (P1): Hold a tool 48 hours.\n2. Remind after 2 weeks.',
  })
  expect(introduced.map(({ words }) => words)).toEqual(['48 hours', '2 weeks'])
  expect(lost.map(({ sentence }) => sentence)).toEqual(['Hold a tool 24 hours.'])
})

test('in another language, lost sentences are judged by the translation back', () => {
  const { lost, translation } = shaped('O carrinho guarda itens. Cupons expiram cedo.', {
    text: 'A cart MUST keep items.',
    translation: 'O carrinho DEVE guardar itens.',
  })
  expect(translation).toBe('O carrinho DEVE guardar itens.')
  expect(lost.map(({ sentence }) => sentence)).toEqual(['Cupons expiram cedo.'])
})

test('an answer that is no proposal is refused in its own words', () => {
  expect(() => proposalFrom('Hold it.', 'I cannot help.')).toThrow(/no proposal \("I cannot help."\)/)
})
